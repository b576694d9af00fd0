"""Templates turn one audience's view of a game into HTML."""
