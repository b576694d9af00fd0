"""A game's palette, and arithmetic on colours."""

from collections.abc import Mapping, Sequence

from tablepack.model.palette import DEFAULT_PALETTE

_WHITE = "#ffffff"


def colours_for(palette: Mapping[str, str], ink: str) -> dict[str, str]:
    colours = {}
    for name, colour in {**DEFAULT_PALETTE, **palette}.items():
        red, green, blue = bytes.fromhex(colour[1:])
        is_pale = 0.299 * red + 0.587 * green + 0.114 * blue > 150
        dark = palette.get("ink", DEFAULT_PALETTE["ink"])
        tint = mixed(colour, 255, 0.89)
        saving = ink == "saver"
        colours[name] = colour
        colours[f"{name}_fill"] = _WHITE if saving else colour
        colours[f"{name}_tint"] = _WHITE if saving else tint
        colours[f"on_{name}"] = dark if is_pale else colour if saving else _WHITE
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
