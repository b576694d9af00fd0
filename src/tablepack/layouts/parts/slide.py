"""One slide's typed data, and the size of type that suits it. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from tablepack.layouts.parts.borrowed import Item
from tablepack.layouts.type_size import text_width
from tablepack.model.sizes import LEAST_SLIDE_POINTS

_POINTS, _BRIEF_POINTS = (30, 27, 24, 22, 20), 38
_LEAST_FOR_A_LIST = 20
"""Options go one under another, as on their card, if they fit at this size."""
_WIDTH, _WIDTH_BESIDE_A_PICTURE, _HEIGHT, _PICTURE_IN_TEXT = 302, 182, 127, 55
_COVER_HEIGHTS = {"no-picture": 60, "tall-picture": 30, "low-picture": 60}
"""A cover's body is this high. slides.css has the same lengths."""


@dataclass(frozen=True)
class Exhibit:
    id: str
    template: str
    page: object


@dataclass(frozen=True, kw_only=True)
class Slide:
    record: Any
    title: str
    number: int = 0
    each: str = ""
    item: Any = None
    place: int = 1
    """A slide that is made from a list has that list's name, its own item and the item's number."""
    is_cover: bool = False
    counted: str = ""
    kicker: str = ""
    icon: str = ""
    byline: str = ""
    text: str = ""
    points: Sequence[Item] = ()
    has_options: bool = False
    """Its points are a choice for the table."""
    ask: Sequence[str] = ()
    picture: str = ""
    caption: str = ""
    exhibit: Exhibit | None = None
    foot: str = ""

    @property
    def texts(self) -> list[str]:
        points = (words for each in self.points for words in (each.title, each.text))
        return [self.kicker, self.title, self.byline, self.text, self.caption, self.foot, *self.ask, *points]

    @property
    def has_body(self) -> bool:
        return bool(self.byline or self.text or self.points or self.ask)

    @property
    def classes(self) -> str:
        if not self.is_cover:
            looks = {
                "beside": self.picture and self.has_body,
                "options": self.has_options,
                "brief": self._is_brief,
            }
            return " ".join(f"kit-slide-{name}" for name, applies in looks.items() if applies)
        if self.has_body:
            return f"kit-slide-cover kit-{self._cover_shape}"
        return "kit-slide-cover " + ("kit-wordless" if self.picture else "kit-slide-bare")

    @property
    def columns(self) -> int:
        """Points go in columns under prose, or when there are many."""
        count = len(self.points)
        if self._width < _WIDTH:
            return 2 if count > 5 else 1
        if self.has_options and self._height(_LEAST_FOR_A_LIST, columns=1) <= _HEIGHT:
            return 1
        if count > 8 or (count == 3 and self.text):
            return 3
        is_grid = count == 4 and self.points[0].title and self.points[0].text
        return 2 if count > 4 or (count > 1 and self.text) or is_grid else 1

    @property
    def _cover_shape(self) -> str:
        """A cover's picture gives way to a long text."""
        if not self.picture:
            return "no-picture"
        return (
            "tall-picture" if self._height(_POINTS[-1]) <= _COVER_HEIGHTS["tall-picture"] else "low-picture"
        )

    @property
    def type_size(self) -> float:
        """This is the largest size at which the body should fit. The typesetter then measures it."""
        if self._is_brief:
            return _BRIEF_POINTS
        room = _COVER_HEIGHTS[self._cover_shape] if self.is_cover else 0 if self.exhibit else _HEIGHT
        return next((size for size in _POINTS if self._height(size) <= room), LEAST_SLIDE_POINTS)

    @property
    def _is_brief(self) -> bool:
        """A sentence or two with nothing else is set large, in the middle of the slide."""
        has_more = self.is_cover or self.points or self.ask or self.picture or self.exhibit
        return (
            not has_more
            and "\n" not in self.text.strip()
            and 0 < self._height(_BRIEF_POINTS) < _HEIGHT * 0.75
        )

    @property
    def _width(self) -> float:
        return _WIDTH_BESIDE_A_PICTURE if self.picture and not self.is_cover else _WIDTH

    def _height(self, points: float, columns: int = 0) -> float:
        def lines(text: str, measure: float) -> int:
            return ceil(
                text_width(text, points * 1.06) / measure
            )  # a line that breaks at a space is never full

        width, columns = self._width, columns or self.columns
        measure = width / columns - (25 if self.has_options and columns > 1 else 21)
        rows = [self.points[at : at + columns] for at in range(0, len(self.points), columns)]
        count = (
            1.4 * bool(self.byline)
            + sum(lines(each, width) + 0.5 for each in self.text.split("\n") if each)
            + sum(0.9 + max(lines(each.title, measure / 1.15) for each in row) for row in rows)
            + sum(max(lines(each.text, measure / 1.05) for each in row) for row in rows)
            + sum(lines(each, (width - 14) / 1.1) + 0.2 for each in self.ask)
            + 1.2 * bool(self.ask)
        )
        return count * points * 0.44 + _PICTURE_IN_TEXT * self.text.count("![")
