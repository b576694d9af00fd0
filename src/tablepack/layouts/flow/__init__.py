"""Boxes in rows, joined by lines that pass through no box. The story map and network diagrams use it."""
