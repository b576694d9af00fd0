"""Stage 1: files become plain data that remembers where it was typed."""
