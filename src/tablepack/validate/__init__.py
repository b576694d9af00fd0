"""Stage 2: data is held to its schemas and gathered into a game."""
