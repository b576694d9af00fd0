"""What is sent to be typeset, and what comes back."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from tablepack.render.stylesheet import Stylesheet
from tablepack.typeset.fonts import Fonts
from tablepack.work.cache import Result, digest, toolchain

BLEED = 4.0
"""Millimetres typeset beyond each edge of a card: enough for a print shop's eighth of an inch."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in millimetres from the page's top left corner."""


class Fault(TypedDict):
    """Something wrong with the layout. It holds no file position, so it stays true in the cache."""

    kind: str
    page: int | None
    text: str
    section: str
    detail: str


class Link(TypedDict):
    box: Box
    anchor: str
    component: str


class PageFacts(TypedDict):
    digest: str
    opening: str
    section: str
    bookmarks: list[tuple[int, str, float, float]]
    anchors: dict[str, tuple[float, float]]
    links: list[Link]


class Facts(TypedDict):
    pages: list[PageFacts]
    """Empty if layout was abandoned at the limit on pages."""
    faults: list[Fault]


@dataclass(frozen=True)
class TypesetJob:
    html: str
    stylesheets: tuple[Stylesheet, ...]
    fonts: Fonts
    size: tuple[float, float]
    text_inset: tuple[float, float]
    """How far text must stay from the sides of the page, and from its top and bottom."""
    tagged: bool = False

    @property
    def is_deck(self) -> bool:
        return '<section class="face ' in self.html

    @cached_property
    def key(self) -> str:
        return digest(toolchain(), self)

    def run(self) -> Result:
        from tablepack.typeset.engine import typeset

        return Result(*typeset(self))
