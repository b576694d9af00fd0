"""Writing typeset pages as a tagged PDF of their own, as a job that can be cached."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tablepack.jobs.cache import Result, digest, toolchain
from tablepack.typeset.request import TypesetPage


@dataclass(frozen=True)
class ScreenJob:
    title: str
    pages: list[tuple[str, int]]
    """Each page's source, and its index there."""
    are_cards: bool
    """Cards are picked from their batches and trimmed. A sheet is taken whole."""
    sources: Mapping[str, bytes] = field(repr=False)
    """Left out of the key, as the pages name them by their own keys."""

    @classmethod
    def of(cls, title: str, pages: Sequence[TypesetPage], are_cards: bool = False) -> "ScreenJob":
        places = [(page.key, page.index) for page in pages]
        return cls(str(title), places, are_cards, {page.key: page.pdf for page in pages})

    @cached_property
    def key(self) -> str:
        return digest(toolchain(), self)

    def run(self) -> Result:
        from tablepack.impose.screen_writer import write_cards, write_sheet

        if self.are_cards:
            return Result(None, write_cards(self.title, self.pages, self.sources))
        return Result(None, write_sheet(self.title, self.sources[self.pages[0][0]]))
