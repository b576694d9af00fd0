"""Putting new words into a game’s files, with every other line left as it was."""
