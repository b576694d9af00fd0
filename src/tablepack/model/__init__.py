"""Plain, frozen objects that every stage shares. Nothing here reads a file."""
