"""`translate`: keeping a PO file in step with its game."""
