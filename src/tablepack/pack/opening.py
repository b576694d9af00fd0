"""Typesetting Start here, which lists the pages of the PDF that it opens, and so must know its own length.

A pack is planned with one page for it. If it comes out longer, the pack is planned and Start here set again.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tablepack.cache.jobs import JobRunner
from tablepack.cache.store import Result
from tablepack.diagnostics import ContentError, Diagnostic, Faults
from tablepack.impose.misfits import refuse_misfits
from tablepack.impose.printing import Printing
from tablepack.pack import start_here
from tablepack.pack.files import PlannedFile, plan_files
from tablepack.pack.typeset_game import TypesetGame
from tablepack.typeset.job import TypesetJob
from tablepack.typeset.pieces import Piece, PieceJobs
from tablepack.typeset.request import PageFacts, TypesetPage

_EMPTY_PAGE = TypesetPage(
    "",
    b"",
    0,
    PageFacts(
        digest="",
        text="",
        words=0,
        opening="",
        section="",
        bookmarks=[],
        anchors={},
        links=[],
        extent=(0, 0, 0, 0),
        spans="",
    ),
)


@dataclass(frozen=True)
class Opening:
    """One pack's Start here as it came out, with any faults in its layout not yet reported."""

    typeset: TypesetGame
    printing: Printing
    files: list[PlannedFile]
    """These have empty pages in place of Start here."""
    jobs: PieceJobs
    results: Mapping[str, Result] = field(default_factory=dict)

    @property
    def pages(self) -> int:
        return sum(len(self.results[job.key].facts["pages"]) for job in self.jobs.jobs)


def typeset_openings(
    packs: Sequence[tuple[TypesetGame, Printing]], runner: JobRunner, for_event: bool = False, pages: int = 1
) -> list[Opening]:
    """Typeset each pack's Start here, for games whose other pieces are all typeset."""
    faults, planned = Faults(), []

    def jobs() -> Iterator[TypesetJob]:
        """The workers set one while the next is planned."""
        for typeset, printing in packs:
            with faults.gathering():
                planned.append(opening := _planned(typeset, printing, for_event, pages))
                yield from opening.jobs.jobs

    results = runner.run("Typesetting Start here", jobs())
    faults.raise_any()
    openings = [replace(each, results=results) for each in planned]
    for opening in openings:
        _refuse_shorter(opening, pages)
    longer = [index for index, each in enumerate(openings) if each.pages > pages]
    if longer and pages < start_here.MOST_PAGES:
        again = typeset_openings([packs[index] for index in longer], runner, for_event, pages + 1)
        for index, opening in zip(longer, again, strict=True):
            openings[index] = opening
    return openings


def _planned(typeset: TypesetGame, printing: Printing, for_event: bool, pages: int) -> Opening:
    refuse_misfits(typeset.pieces, printing, typeset.resolved.game)
    stand_in = Piece(replace(start_here.COMPONENT, sides=pages), pages=[_EMPTY_PAGE] * pages)
    files = plan_files(typeset, printing, [stand_in, *typeset.pieces])
    return Opening(typeset, printing, files, start_here.start_here_jobs(typeset, printing, files, for_event))


def _refuse_shorter(opening: Opening, pages: int) -> None:
    """Every page number on it would be wrong."""
    if 0 < opening.pages < pages:
        message = f"Start here grows shorter when it is given {pages} pages, so its pages cannot be numbered"
        position = opening.typeset.resolved.game.position(start_here.COMPONENT.path)
        raise ContentError(Diagnostic("page-budget", message, position, "add or cut a line of `start_here`"))
