"""One set of print jobs for a room of tables."""
