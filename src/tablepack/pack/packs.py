"""Typeset games to packs: for each paper, a few PDFs, split by audience and stock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from tablepack.cache.jobs import JobRunner
from tablepack.cache.store import Result
from tablepack.diagnostics import Faults
from tablepack.impose.printing import Printing
from tablepack.pack import start_here
from tablepack.pack.files import PlannedFile, plan_files
from tablepack.pack.pdfs import PdfRequest, refuse_misfits, start_pdfs
from tablepack.pack.screen import ScreenFile, screen_files
from tablepack.pack.stamps import with_stamps
from tablepack.pack.typeset_game import TypesetGame
from tablepack.typeset.job import TypesetJob
from tablepack.typeset.pieces import Piece, PieceJobs
from tablepack.typeset.request import PageFacts, TypesetPage

_NO_FACTS = PageFacts(
    digest="", words=0, opening="", section="", bookmarks=[], anchors={}, links=[], extent=(0, 0, 0, 0)
)
_STAND_IN = Piece(start_here.COMPONENT, pages=[TypesetPage("", b"", 0, _NO_FACTS)])
"""Start here lists the PDF that it is in, so its page is counted before it is written."""


@dataclass(frozen=True)
class Plan:
    """What goes on every page of a pack."""

    typeset: TypesetGame
    printing: Printing
    files: list[PlannedFile]


@dataclass(frozen=True)
class Pack(Plan):
    screen: Sequence[ScreenFile]

    @property
    def name(self) -> str:
        return f"{self.typeset.resolved.name}-{self.printing.name}"

    @property
    def contents(self) -> dict[str, bytes]:
        """Of its folder and its zip, by file name."""
        return {file.slot.name: file.pdf for file in self.files} | {
            file.name: file.pdf for file in self.screen
        }

    @property
    def start_here(self) -> Piece:
        return self.files[0].job.entries[0].piece


@dataclass(frozen=True)
class _Draft(Plan):
    """A pack with a stand-in for Start here, and the jobs for the real page."""

    opening: PieceJobs


def make_packs(
    typeset_games: Sequence[TypesetGame], printings: Sequence[Printing], runner: JobRunner
) -> list[Pack]:
    """A pack for each game and each printing, which must have the ink that the games were typeset in."""
    # Each kind of job starts as soon as it can, so that the workers are busy while the next is planned.
    screens = screen_files([typeset for typeset, _ in product(typeset_games, printings)], runner)
    drafts = _drafts(typeset_games, printings, for_event=False)
    openings = runner.start("Typesetting Start here", _all_opening_jobs(drafts))
    # Only a pack's first PDF holds Start here.
    others = start_pdfs(
        [PdfRequest(f.job, each.typeset.renderer) for each in drafts for f in each.files[1:]], runner
    )
    planned = _completed(drafts, openings())
    firsts = start_pdfs([PdfRequest(plan.files[0].job, plan.typeset.renderer) for plan in planned], runner)
    packs, screen_pdfs, other_pdfs = [], screens(), iter(others())
    for plan, first_pdf, screen in zip(planned, firsts(), screen_pdfs, strict=True):
        pdfs = [first_pdf, *(next(other_pdfs) for _ in plan.files[1:])]
        files = [replace(file, pdf=pdf) for file, pdf in zip(plan.files, pdfs, strict=True)]
        packs.append(Pack(plan.typeset, plan.printing, files, screen))
    return packs


def plan_packs(
    typeset_games: Sequence[TypesetGame],
    printings: Sequence[Printing],
    runner: JobRunner,
    for_event: bool = False,
) -> list[Plan]:
    """What goes on every page of every pack, with no PDF imposed yet."""
    drafts = _drafts(typeset_games, printings, for_event)
    return _completed(drafts, runner.run("Typesetting Start here", _all_opening_jobs(drafts)))


def opening_jobs(typeset: TypesetGame, printing: Printing) -> PieceJobs:
    """Start here, for a game whose other pieces are all typeset."""
    return _drafts([typeset], [printing], for_event=False)[0].opening


def _drafts(
    typeset_games: Sequence[TypesetGame], printings: Sequence[Printing], for_event: bool
) -> list[_Draft]:
    faults, drafts = Faults(), []
    for typeset, printing in product(typeset_games, printings):
        with faults.gathering():
            refuse_misfits(typeset, printing)
            files = plan_files(typeset, printing, [_STAND_IN, *typeset.pieces])
            opening = start_here.start_here_jobs(typeset, printing, files, for_event)
            drafts.append(_Draft(typeset, printing, files, opening))
    faults.raise_any()
    return drafts


def _all_opening_jobs(drafts: Sequence[_Draft]) -> list[TypesetJob]:
    return [job for draft in drafts for job in draft.opening.jobs]


def _completed(drafts: Sequence[_Draft], results: Mapping[str, Result]) -> list[Plan]:
    faults, planned = Faults(), []
    for draft in drafts:
        with faults.gathering():
            _, *neighbours = (entry.piece for entry in draft.files[0].job.entries)
            [first] = plan_files(draft.typeset, draft.printing, [draft.opening.piece(results), *neighbours])
            first = replace(first, job=with_stamps(first.job, draft.typeset))
            planned.append(Plan(draft.typeset, draft.printing, [first, *draft.files[1:]]))
    faults.raise_any()
    return planned
