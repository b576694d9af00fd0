"""The measures that the kit's cards share. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief
from tablepack.layouts.type_size import MM, text_width, type_size, wrapped

LEAST_POINTS = 8
_POKER = (63, 88)
ART_SHARES = (0, 0.13, 0.2, 0.28, 0.36, 0.46)
"""Art may take these shares of a card's height."""


@dataclass(frozen=True)
class Proportions:
    width: float
    height: float

    @property
    def scale(self) -> float:
        """How the card compares with a poker card."""
        area = self.width * self.height / _POKER[0] / _POKER[1]
        return float(min(self.width / _POKER[0], self.height / _POKER[0], area**0.5))

    @property
    def is_small(self) -> bool:
        return self.scale < 0.65

    @property
    def growth(self) -> float:
        """Type grows with the card, though more slowly."""
        return float(max(self.scale, 1) ** 0.8)


@dataclass(frozen=True)
class Band:
    """The band across the top of a role card or an inject."""

    height: float
    badge_width: float
    points: float


@dataclass(frozen=True)
class Body:
    art_height: float
    """It is 0 if the words leave no room for art."""
    points: float


@dataclass(frozen=True)
class SmallPrint:
    text: str
    height: float


def small_print(brief: Brief, card: Fields, measure: float) -> SmallPrint:
    """A card's own comes before its deck's, which a source that is only a list cannot have."""
    source = brief.scope.source_of(brief.component.path)
    text = card.text("small_print", brief.source.text("small_print") if isinstance(source, Mapping) else "")
    # Its light face is a tenth narrower than the one that is measured.
    lines = len(wrapped(text, measure * 1.08, LEAST_POINTS))
    return SmallPrint(text, round(lines and lines * LEAST_POINTS * MM * 1.15 + 1, 1))


def band(size: tuple[float, float], title: str, has_kicker: bool, has_badge: bool) -> Band:
    width, height = size
    depth = 12 if height < 100 else 16 if height < 170 else 22
    # Its serif is wider than the type that is measured.
    measure = (width - 13 - (depth * 0.62 + 2.5 if has_badge else 0)) * 0.94
    return Band(
        depth - 2.6,
        depth * 0.62,
        type_size(title, measure, depth - (5.5 if has_kicker else 2), 10.5, depth * 1.2),
    )


def body(
    size: tuple[float, float],
    words: str,
    room: float,
    margins: float = 13,
    shares: Sequence[float] = ART_SHARES,
) -> Body:
    """Give the art as much of the room as it can have while the words stay large."""
    (width, height), large = size, min(size) / 7.4
    heights = [height * share for share in shares]
    art = max(
        (each for each in heights if type_size(words, width - 13, room - each, 1, 44) >= large),
        default=heights[0],
    )
    least = LEAST_POINTS if width < 80 else 9.5
    return Body(art, type_size(words, width - margins, room - art, least, min(size) / 5.5))


def deck_name(brief: Brief, measure: float) -> str:
    """Name the deck, with its game if both fit on a line."""
    both = f"{brief.resolved.title} · {brief.component.title}"
    return both if text_width(both, LEAST_POINTS) < measure else brief.component.title
