"""One text that a game prints."""

from dataclasses import dataclass

from tablepack.diagnostics import Position
from tablepack.extension import DataPath

EVERYONE = frozenset({"table"})
"""Whatever the table may see is no secret from anyone."""


@dataclass(frozen=True)
class Passage:
    """A value in a game's files, a paragraph of a Markdown file, or a phrase that is made for the page."""

    text: str
    """The words are as typed, with their references."""
    position: Position
    readers: frozenset[str] = EVERYONE
    """The facilitator may see everything, and is not among these."""
    path: DataPath = ()
    """A phrase has no path, as it is not in the data: the pack's `Language` is asked for it as it prints."""
    place: str = ""
    """This names the path for people, by `id` where there is one: `cards/lock/title`."""
    paragraph: int = 0
    """In a Markdown file, this is its index among the file's `paragraphs`."""
    plural: str = ""
    context: str | None = None
    """A template may give a phrase a plural, and a context that sets it apart from an equal one."""
