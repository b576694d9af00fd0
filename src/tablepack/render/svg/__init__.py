"""Drawings. WeasyPrint gets those it is known to draw, resvg draws most others, and the rest are refused."""
