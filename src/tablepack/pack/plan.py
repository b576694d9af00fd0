"""Planning a pack: what goes on every page of it, before any PDF is written."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from tablepack.cache.jobs import JobRunner
from tablepack.diagnostics import Faults
from tablepack.impose.print_job import PrintJob
from tablepack.impose.printing import PAPER_NAMES, Printing
from tablepack.model.occasion import Occasion
from tablepack.pack.codes import PACK_CODE_ANCHOR, Codes, codes_of
from tablepack.pack.files import PlannedFile, plan_files
from tablepack.pack.opening import Opening, typeset_openings
from tablepack.pack.typeset_game import TypesetGame
from tablepack.typeset.pieces import Piece


@dataclass(frozen=True)
class Plan:
    typeset: TypesetGame
    printing: Printing
    files: list[PlannedFile]
    """These are the print jobs. The first opens with Start here."""
    codes: Codes
    occasion: Occasion = field(default=Occasion(), kw_only=True)

    @property
    def name(self) -> str:
        return f"{self.typeset.resolved.name}-{self.printing.name}"

    @property
    def folder(self) -> str:
        """The pack's own folder is here in the output folder, and its zip is beside it."""
        return f"{self.typeset.resolved.game.id}/{self.name}"

    @property
    def start_here(self) -> Piece:
        return self.files[0].job.entries[0].piece

    def variant_folder(self, purpose: str) -> str:
        """Name a folder for files that all the variant's packs share, and that no zip holds."""
        resolved = self.typeset.resolved
        return f"{resolved.game.id}/{purpose}/{resolved.name}"


def plan_packs(
    typeset_games: Sequence[TypesetGame],
    printings: Sequence[Printing],
    runner: JobRunner,
    for_event: bool = False,
) -> list[Plan]:
    """Plan a pack for each game and each printing, which must have the ink that the games were typeset in."""
    faults, plans = Faults(), []
    for opening in typeset_openings(list(product(typeset_games, printings)), runner, for_event):
        with faults.gathering():
            plans.append(_plan(opening))
    faults.raise_any()
    return plans


def _plan(opening: Opening) -> Plan:
    typeset, printing = opening.typeset, opening.printing
    _, *neighbours = (entry.piece for entry in opening.files[0].job.entries)
    [first] = plan_files(typeset, printing, [opening.jobs.piece(opening.results), *neighbours])
    codes = codes_of(typeset, opening.jobs)
    return Plan(
        typeset, printing, [replace(first, job=_with_codes(first.job, codes)), *opening.files[1:]], codes
    )


def _with_codes(job: PrintJob, codes: Codes) -> PrintJob:
    blanks = codes.blanks(job.language)
    blanks[PACK_CODE_ANCHOR] = f"{PAPER_NAMES[job.printing.paper]} · {blanks[PACK_CODE_ANCHOR]}"
    pages = [
        replace(page, blanks=blanks) if page and number in job.entries[0].pages else page
        for number, page in enumerate(job.pages, 1)
    ]
    return replace(job, pages=pages)
