"""The words that a game prints: finding them, and printing others in their place."""
