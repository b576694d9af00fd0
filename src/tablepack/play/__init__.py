"""The graph of a game's steps, the proof of every line of play, and its odds. Nothing here does I/O."""
