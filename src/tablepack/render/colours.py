"""A game's palette, and arithmetic on colours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tablepack.model.palette import DEFAULT_PALETTE

_WHITE = "#ffffff"


@dataclass(frozen=True)
class Shades:
    line: str
    """For text and rules on white. It is darkened until it can be read."""
    fill: str
    on: str
    """For text on the fill: white or black, whichever stands out more."""
    tint: str


def shades(colour: str, ink: str) -> Shades:
    """This is the one rule for every colour, whether it is the palette's or a card's."""
    light = _luminance(bytes.fromhex(colour[1:]))
    line = colour if light < 0.14 else mixed(colour, 0, 1 - (0.12 / light) ** 0.45)
    if ink == "saver":
        return Shades(line, _WHITE, line, _WHITE)
    return Shades(line, colour, _WHITE if light < 0.18 else "#000000", mixed(colour, 255, 0.89))


def colours_for(palette: Mapping[str, str], ink: str) -> dict[str, str]:
    colours: dict[str, str] = {}
    for name, colour in {**DEFAULT_PALETTE, **palette}.items():
        own = shades(colour, ink)
        colours |= {name: colour, f"{name}_fill": own.fill, f"{name}_tint": own.tint, f"on_{name}": own.on}
    return colours


def mixed(colour: str, grey: int, share: float) -> str:
    return "#" + bytes(round(part + (grey - part) * share) for part in bytes.fromhex(colour[1:])).hex()


def contrast(first: Sequence[float], second: Sequence[float]) -> float:
    """WCAG's ratio, from 1 to 21, between two colours given as red, green and blue from 0 to 255."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Sequence[float]) -> float:
    parts = (part / 255 for part in colour)
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
