"""Numbers, plurals and lists in words."""
