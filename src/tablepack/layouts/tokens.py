"""Counters and markers. Lengths are in millimetres."""

from dataclasses import dataclass

from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.card import LEAST_POINTS
from tablepack.layouts.type_size import text_width, type_size


@dataclass(frozen=True)
class Token:
    title: str
    title_points: float
    colour: str
    shape: str
    side: float
    icon: str
    icon_size: float
    mark: str
    """Its value, or else its initial if it has no icon."""
    mark_points: float
    names_deck: bool


def _face(brief: Brief, token: Fields) -> Token:
    width, height = brief.component.size
    title, icon, measure = token.need("title"), token.name("icon"), width - 6
    names_deck = height >= 28 and text_width(brief.component.title, LEAST_POINTS) < measure
    points = type_size(title, measure, height / 6, LEAST_POINTS, 15)
    lines = 1 if text_width(title, points) < measure else 2
    side = min(measure, height - 6.8 - lines * points * 0.39 - (3.1 if names_deck else 0))
    mark = token.text("value", "" if icon else title[:1])
    return Token(
        title,
        points,
        token.name("colour", "main"),
        token.name("shape", "round"),
        side,
        icon,
        icon_size=side * (0.34 if mark else 0.6),
        mark=mark,
        mark_points=type_size(mark, side * 0.8, side * (0.46 if icon else 0.85), LEAST_POINTS, 44),
        names_deck=names_deck,
    )


LAYOUT = Layout("kit/tokens.html", "kit/tokens.css", face=_face, least_points=LEAST_POINTS)
