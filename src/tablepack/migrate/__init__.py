"""The only code that knows an older form of content or of a workspace. steps.py lists what it does."""
