"""Writing typeset pages as a tagged PDF of their own, as a job that can be cached."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tablepack.cache.keys import Keyed
from tablepack.cache.store import Result
from tablepack.typeset.request import TypesetPage


@dataclass(frozen=True)
class ScreenJob(Keyed):
    title: str
    pages: Sequence[TypesetPage]
    are_cards: bool = field(default=False, kw_only=True)
    """Cards are picked from their batches and trimmed. A sheet is taken whole."""

    def run(self) -> Result:
        from tablepack.impose.screen_writer import write_cards, write_sheet, write_slides

        if self.are_cards:
            return Result(None, write_cards(self.title, self.pages))
        if any(page.index == 0 for page in self.pages[1:]):  # it was typeset in parts
            return Result(None, write_slides(self.title, self.pages))
        return Result(None, write_sheet(self.title, self.pages[0].pdf))
