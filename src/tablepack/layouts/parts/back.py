"""The measures of a card's back, at any size. Lengths are in millimetres."""

from dataclasses import dataclass

from tablepack.layouts.parts.card import Proportions
from tablepack.layouts.type_size import type_size


@dataclass(frozen=True)
class Back:
    is_small: bool
    """A small card does without a frame."""
    across: float
    down: float
    lattice: str
    """An SVG path."""
    middle: float
    points: float
    icon_size: float


def back(size: tuple[float, float], words: str, has_emblem: bool) -> Back:
    card = Proportions(*size)
    inset = 3 if card.is_small else 5
    across, down = card.width - 2 * inset, card.height - 2 * inset
    room = across - (0 if card.is_small else 12), down * (0.25 if has_emblem else 0.55)
    return Back(
        is_small=card.is_small,
        across=across,
        down=down,
        lattice="" if card.is_small else _lattice(across, down, card.growth),
        middle=card.height / 2 + 4,
        points=type_size(words, *room, 8, 22 * card.growth),
        icon_size=min(across * 0.6, down * (0.27 if words else 0.5)),
    )


def _lattice(across: float, down: float, growth: float) -> str:
    """Draw rows of diamonds, each as two zigzags that cross."""
    columns, rows = round(across / 9 / growth), round(down / 13 / growth)
    x, y = (across - 4) / columns / 2, (down - 4) / rows / 2
    up, dip = f"l{x:.3f} {-y:.3f}", f"l{x:.3f} {y:.3f}"
    starts = (f"M2 {2 + y + 2 * y * row:.3f}" for row in range(rows))
    return "".join(start + (up + dip) * columns + start + (dip + up) * columns for start in starts)
