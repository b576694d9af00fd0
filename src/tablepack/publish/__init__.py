"""Stage 8: other ways of handing packs to people."""
