"""Stage 7: sheets are gathered into packs and written to the output folder."""
