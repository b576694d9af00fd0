"""A game's palette, deepened where a screen needs more contrast than paper does."""

from collections.abc import Mapping

from tablepack.render.styles import mixed

_CONTRAST = 5.5
"""Against white. WCAG asks for 4.5, and the rest covers text on a tint."""


def screen_colours(colours: Mapping[str, str]) -> dict[str, str]:
    """CSS custom properties. White text reads on `main` and `accent`, and they read on `tint`."""
    main = _deepened(colours["main"])
    return {"main": main, "accent": _deepened(colours["accent"]), "tint": mixed(main, 255, 0.93)}


def _deepened(colour: str) -> str:
    while 1.05 / (_luminance(colour) + 0.05) < _CONTRAST:
        colour = mixed(colour, 0, 0.05)
    return colour


def _luminance(colour: str) -> float:
    """As WCAG defines it."""
    parts = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
