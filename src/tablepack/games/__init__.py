"""Rule models and checks for the bundled games. The core finds them by entry point."""
