"""The pieces that several layouts are made of."""
