"""The rules must agree with each other and with the prose."""
