"""Everything needed to write one imposed PDF, in a form that can be hashed and sent to a worker."""

from dataclasses import dataclass

from tablepack.cache.store import Result
from tablepack.typeset.request import TypesetPage

POINTS = 72 / 25.4
"""In a millimetre."""

Spot = tuple[int, float, float]
"""A page, counted from 0, and PDF coordinates on it."""


@dataclass(frozen=True)
class Navigation:
    bookmarks: list[tuple[int, str, Spot]]
    """Each with its depth: 0 for a component, and more for the headings inside it."""
    links: list[tuple[int, tuple[float, float, float, float], Spot]]


@dataclass(frozen=True)
class ImposeRequest:
    title: str
    language: str
    size: tuple[float, float]
    duplex: str
    pages: list[tuple[bytes, list[TypesetPage]]]
    """Each page's operators, and the forms that they name: /F0, /F1 and so on."""
    navigation: Navigation
    font: Result
