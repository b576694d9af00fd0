"""How long a facilitator needs to get one table ready. docs/facilitator.md states the rates."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from tablepack.model.component import START_HERE
from tablepack.pack.files import PlannedFile, for_one_table, sheets_to_print

WORDS_A_MINUTE = 200
SECONDS_TO_PRINT = 15
SECONDS_TO_CUT = 5
SECONDS_TO_GLUE = 60
FIRST_TIME_FACTOR = 2
"""The rates suit someone who knows the game and the printer. A newcomer needs this many times as long."""


@dataclass(frozen=True)
class Preparation:
    """Each part is in whole minutes, rounded up."""

    reading: int
    printing: int
    cutting: int

    @property
    def minutes(self) -> int:
        return self.reading + self.printing + self.cutting

    @property
    def first_time_minutes(self) -> int:
        return FIRST_TIME_FACTOR * self.minutes


def preparation(files: Sequence[PlannedFile]) -> Preparation:
    needed = for_one_table(files)
    # Start here is not counted, as it states the result.
    pieces = [e.piece for file in needed for e in file.job.entries if e.piece.component.id != START_HERE]
    reading = [
        typeset_page for piece in pieces for typeset_page in piece.pages[: piece.component.read_first]
    ] or [
        typeset_page
        for piece in pieces
        if piece.component.audience == "facilitator" and not piece.component.reference
        for typeset_page in piece.pages
    ]
    words = sum(typeset_page.facts["words"] for typeset_page in reading)
    sheets = [page.sheet for file in needed for page in file.job.fronts]
    cutting = sum(sheet.cuts * SECONDS_TO_CUT + len(sheet.front.folds) * SECONDS_TO_GLUE for sheet in sheets)
    printing = sheets_to_print(files) * SECONDS_TO_PRINT
    return Preparation(ceil(words / WORDS_A_MINUTE), ceil(printing / 60), ceil(cutting / 60))
