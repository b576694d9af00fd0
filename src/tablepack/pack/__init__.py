"""Sheets are gathered into packs and written to the output folder."""
