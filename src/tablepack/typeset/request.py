"""What is sent to be typeset, and what comes back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from tablepack.model.sizes import Fit
from tablepack.render.fonts import Fonts
from tablepack.render.pictures import Picture
from tablepack.render.stylesheet import Stylesheet

BLEED = 4.0
"""Millimetres typeset beyond each edge of a card: enough for a print shop's eighth of an inch."""
CLEAR_CONTRAST, LEAST_CONTRAST = 3.0, 2.0
"""As WCAG reckons it. Text below the first draws a warning, and below the second an error."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in millimetres from the page's top left corner."""


def bounds(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


class Fault(TypedDict):
    """Something wrong with the layout. It holds no file position, so it stays true in the cache."""

    kind: str
    page: int | None
    text: str
    section: str
    detail: str
    excess_words: NotRequired[int]


class PageLink(TypedDict):
    box: Box
    anchor: str
    component: str


class PageFacts(TypedDict):
    digest: str
    text: str
    words: int
    opening: str
    section: str
    bookmarks: list[tuple[int, str, float, float]]
    anchors: dict[str, tuple[float, float]]
    links: list[PageLink]
    extent: Box
    """This bounds its text, pictures and backgrounds."""
    spans: str
    """`read_spans` reads these, which say where each stretch of the text lies."""


@dataclass(frozen=True)
class TypesetPage:
    """One typeset page: a page of a sheet, or a face of a card with its bleed.

    `key` and `index` identify it, in comparisons and in the keys of later jobs.
    """

    key: str
    pdf: bytes = field(repr=False, compare=False)
    index: int
    facts: PageFacts = field(repr=False, compare=False)


class Facts(TypedDict):
    pages: list[PageFacts]
    """Empty if layout was abandoned at the limit on pages."""
    faults: list[Fault]


@dataclass(frozen=True)
class TypesetRequest:
    head: str
    classes: str
    """Those of the body."""
    parts: tuple[str, ...]
    """The faces of some cards, or else one sheet."""
    is_deck: bool
    stylesheets: tuple[Stylesheet, ...]
    fonts: Fonts
    size: tuple[float, float]
    text_inset: tuple[float, float]
    """How far text must stay from the sides of the page, and from its top and bottom."""
    tagged: bool = False
    forms: bool = False
    least_points: float = 0
    """The smallest type allowed."""
    pictures: Mapping[str, Picture] = field(default_factory=dict, repr=False)
    """By address. Left out of the key, as an address is a hash."""
    fits: tuple[Fit, ...] = (Fit(),)
    """Each is tried in turn, until the text fits."""
    page_budget: int | None = None

    @property
    def html(self) -> str:
        return f'{self.head}<body class="{self.classes}">{"".join(self.parts)}'

    def is_too_long(self, pages: int) -> bool:
        return not self.is_deck and self.page_budget is not None and pages > self.page_budget
