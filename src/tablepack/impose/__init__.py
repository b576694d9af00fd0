"""Stage 6: pages and cards are placed on sheets of paper."""
