"""Upkeep of the checkout. None of this is installed."""
