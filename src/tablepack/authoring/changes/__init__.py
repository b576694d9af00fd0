"""What `tablepack diff` finds between a git revision and the working tree."""
