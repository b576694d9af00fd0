"""Stage 3: the rules must agree with each other and with the prose."""
