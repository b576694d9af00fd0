"""Decks as a print shop wants them."""
