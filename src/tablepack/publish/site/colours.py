"""A game's palette, deepened where a screen needs more contrast than paper does."""

from collections.abc import Mapping

from tablepack.render.colours import contrast, mixed

_CONTRAST = 5.5
"""This is the least contrast against white. WCAG asks for 4.5, and the rest covers text on a tint."""


def screen_colours(colours: Mapping[str, str]) -> dict[str, str]:
    """Give the CSS custom properties. White text reads on `main` and `accent`, and they read on `tint`."""
    main = _deepened(colours["main"])
    return {"main": main, "accent": _deepened(colours["accent"]), "tint": mixed(main, 255, 0.93)}


def _deepened(colour: str) -> str:
    while contrast(bytes.fromhex(colour[1:]), (255, 255, 255)) < _CONTRAST:
        colour = mixed(colour, 0, 0.05)
    return colour
