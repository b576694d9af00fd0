"""The PDF operators that every drawing uses. Lengths are given in millimetres, from the bottom left."""

from tablepack.pdf.label_font import LabelFont
from tablepack.pdf.request import POINTS

_CAPITAL_HEIGHT = 0.66


def centred(words: str, area: tuple[float, float, float, float], size: float, font: LabelFont) -> str:
    """Write the words in the middle of an area, given by its corner, width and height."""
    left, bottom, width, height = area
    x, y = (
        left + (width - font.width(words, size)) / 2,
        bottom + (height - _CAPITAL_HEIGHT * size / POINTS) / 2,
    )
    return text_at(words, x, y, size, font)


def text_at(words: str, x: float, y: float, size: float, font: LabelFont) -> str:
    return f"BT /Label {size} Tf {in_points(x, y)} Td {font.encoded(words)} Tj ET"


def in_points(*millimetres: float) -> str:
    return " ".join([f"{length * POINTS:.3f}" for length in millimetres])
