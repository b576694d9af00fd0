"""Stage 4: templates turn one audience's view of a game into HTML."""
