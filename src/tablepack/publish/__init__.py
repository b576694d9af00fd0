"""Other ways of getting packs to facilitators."""
