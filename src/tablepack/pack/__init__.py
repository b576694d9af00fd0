"""Packs are planned from typeset pieces, then written, and put in the output folder."""
