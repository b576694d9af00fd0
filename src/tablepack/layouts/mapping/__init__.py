"""The stages of a story map: its stops, their rows, and a setting in which they fit the page."""
