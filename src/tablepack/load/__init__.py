"""A game's folder becomes a `Game`: read, merge, fill in defaults, validate."""
