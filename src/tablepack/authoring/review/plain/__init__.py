"""A source text as plain words for a reviewer, and their plain words as a source text again."""
