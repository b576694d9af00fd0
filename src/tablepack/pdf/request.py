"""Everything needed to write one PDF, in a form that can be hashed and sent to a worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablepack.cache.store import Result
from tablepack.typeset.request import TypesetPage

POINTS = 72 / 25.4
"""There are this many PDF points in a millimetre."""

IDENTITY_FIELD = "tablepack"

Spot = tuple[int, float, float]
"""A page, counted from 0, and PDF coordinates on it."""


@dataclass(frozen=True)
class Navigation:
    bookmarks: list[tuple[int, str, Spot]]
    """Each bookmark has a depth: 0 for a component, and more for the headings inside it."""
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


class AddedWords(NamedTuple):
    """Words that are written on a tagged page after it was typeset."""

    page: int
    operators: str
    """These draw the words in the labels' font."""
    spoken: str
    """A screen reader says this after the last page. If it is empty, the words are only a running head."""
    is_spoken_first: bool = False


class GivenAnswers(NamedTuple):
    """What is filled in on a form after it was typeset."""

    identity: str
    """This goes in a hidden field, named `IDENTITY_FIELD`."""
    shown: Mapping[str, str]
    """These go in the fields of the same names, where people may change them."""


@dataclass(frozen=True)
class TaggedRequest:
    title: str
    pages: Sequence[TypesetPage]
    are_cards: bool
    """Cards are picked from their batches and trimmed. A sheet is taken whole."""
    added: Sequence[AddedWords] = ()
    font: Result | None = None
    """The labels' font is needed only if words are added, or may be typed."""
    room: tuple[float, float] = (0, 0)
    """Each card gets this many blank millimetres at either side, and above it."""
    given: GivenAnswers | None = None
