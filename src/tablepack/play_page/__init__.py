"""The one HTML file that a game is run from. Its scripts and styles are in templates/play/."""
