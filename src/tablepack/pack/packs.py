"""Editions to packs: for each paper, a few PDFs, split by audience and stock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from tablepack.impose.printing import Printing
from tablepack.pack import start_here
from tablepack.pack.edition import Edition, Faults
from tablepack.pack.files import PlannedFile, plan_files
from tablepack.pack.press import prepare, press, refuse_misfits
from tablepack.typeset.job import PageFacts, TypesetJob
from tablepack.typeset.pieces import Leaf, Order, Piece
from tablepack.work.cache import Result
from tablepack.work.workshop import Workshop

_NO_FACTS = PageFacts(digest="", words=0, opening="", section="", bookmarks=[], anchors={}, links=[])
_STAND_IN = Piece(start_here.COMPONENT, pages=[Leaf("", b"", 0, _NO_FACTS)])
"""Start here lists the PDF that it is in, so its page is counted before it is written."""


@dataclass(frozen=True)
class Plan:
    """What goes on every page of a pack."""

    edition: Edition
    printing: Printing
    files: list[PlannedFile]


@dataclass(frozen=True)
class PackFile(PlannedFile):
    pdf: bytes


@dataclass(frozen=True)
class Pack:
    edition: Edition
    printing: Printing
    files: Sequence[PackFile]

    @property
    def name(self) -> str:
        return f"{self.edition.name}-{self.printing.name}"


@dataclass(frozen=True)
class _Draft(Plan):
    """A pack with a stand-in for Start here, and the order for the real page."""

    opening: Order


def make_packs(editions: Sequence[Edition], printings: Sequence[Printing], workshop: Workshop) -> list[Pack]:
    """A pack for each edition and each printing. The printings' ink must be the editions' own."""
    drafts = _drafts(editions, printings, for_event=False)
    # Only a pack's first PDF holds Start here, so the others are imposed while that is typeset.
    others = prepare([(draft.edition, file.job) for draft in drafts for file in draft.files[1:]], workshop)
    results = workshop.run("Imposing", [*_opening_jobs(drafts), *others])
    planned = _completed(drafts, results)
    first_pdfs = press([(plan.edition, plan.files[0].job) for plan in planned], workshop)
    other_pdfs = (results[imposition.key].blob for imposition in others)
    packs = []
    for plan, first_pdf in zip(planned, first_pdfs, strict=True):
        pdfs = [first_pdf, *(next(other_pdfs) for _ in plan.files[1:])]
        files = [PackFile(file.slot, file.job, pdf) for file, pdf in zip(plan.files, pdfs, strict=True)]
        packs.append(Pack(plan.edition, plan.printing, files))
    return packs


def plan_packs(
    editions: Sequence[Edition], printings: Sequence[Printing], workshop: Workshop, for_event: bool = False
) -> list[Plan]:
    """What goes on every page of every pack, with no PDF imposed yet."""
    drafts = _drafts(editions, printings, for_event)
    return _completed(drafts, workshop.run("Typesetting Start here", _opening_jobs(drafts)))


def opening_order(edition: Edition, printing: Printing) -> Order:
    """Start here, for an edition whose other pieces are all typeset."""
    return _drafts([edition], [printing], for_event=False)[0].opening


def _drafts(editions: Sequence[Edition], printings: Sequence[Printing], for_event: bool) -> list[_Draft]:
    faults, drafts = Faults(), []
    for edition, printing in product(editions, printings):
        declared_at = edition.game.position(start_here.COMPONENT.path)
        with faults.gathering(), edition.renderer.guard("Start here", "facilitator", declared_at):
            refuse_misfits(edition, printing)
            files = plan_files(edition, printing, [_STAND_IN, *edition.pieces])
            opening = start_here.order_start_here(edition, printing, files, for_event)
            drafts.append(_Draft(edition, printing, files, opening))
    faults.raise_any()
    return drafts


def _opening_jobs(drafts: Sequence[_Draft]) -> list[TypesetJob]:
    return [job for draft in drafts for job in draft.opening.jobs]


def _completed(drafts: Sequence[_Draft], results: Mapping[str, Result]) -> list[Plan]:
    faults, planned = Faults(), []
    for draft in drafts:
        with faults.gathering():
            _, *neighbours = (entry.piece for entry in draft.files[0].job.entries)
            first = plan_files(draft.edition, draft.printing, [draft.opening.piece(results), *neighbours])
            planned.append(Plan(draft.edition, draft.printing, first + draft.files[1:]))
    faults.raise_any()
    return planned
