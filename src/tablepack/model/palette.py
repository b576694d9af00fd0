"""The colours that a game can name without defining them."""

DEFAULT_PALETTE = {"main": "#1d3557", "accent": "#b23a1e", "ink": "#1b1d22"}
STOCK_COLOURS = {
    "red": "#b3261e", "orange": "#c2570c", "yellow": "#f2c230", "green": "#1d6a48", "teal": "#0f6b73",
    "blue": "#17619b", "purple": "#6b3a8e", "grey": "#565b63", "black": "#1b1d22",
}  # fmt: skip
