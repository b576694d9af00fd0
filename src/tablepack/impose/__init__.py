"""Pages and cards are placed on sheets of paper."""
