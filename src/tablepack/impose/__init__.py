"""Pages and cards are placed on sheets of paper, with their marks and labels. pdf/ writes the result."""
