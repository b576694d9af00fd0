"""Schemas: loading them, filling in their defaults, and holding data to them."""
