"""Everything needed to write one imposed PDF, in a form that can be hashed and sent to a worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tablepack.jobs.cache import Result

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
    pages: list[tuple[bytes, dict[str, tuple[str, int]]]]
    """Each page's operators, and for each form that they name, its source's key and page."""
    navigation: Navigation
    font: Result
    sources: Mapping[str, bytes] = field(repr=False)
    """Left out of the key, as the pages name them by their own keys."""
