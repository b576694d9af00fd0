"""Editions to packs: for each paper, a few PDFs, split by audience and stock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from tablepack.impose.print_job import PrintJob, arrange
from tablepack.impose.printing import Printing
from tablepack.pack import start_here
from tablepack.pack.edition import Edition, Faults
from tablepack.pack.press import prepare, press, refuse_misfits, sheet_label, warning_for
from tablepack.typeset.job import PageFacts, TypesetJob
from tablepack.typeset.pieces import Leaf, Order, Piece
from tablepack.work.cache import Result
from tablepack.work.workshop import Workshop

_NO_FACTS = PageFacts(digest="", opening="", section="", bookmarks=[], anchors={}, links=[])
_STAND_IN = Piece(start_here.COMPONENT, pages=[Leaf("", b"", 0, _NO_FACTS)])
"""Start here lists the PDF that it is in, so its page is counted before it is written."""

PlannedFile = tuple[str, str, str, PrintJob]
"""A PDF's name, audience, stock and pages."""
Plan = tuple[Edition, Printing, list[PlannedFile]]


@dataclass(frozen=True)
class PackFile:
    name: str
    audience: str
    stock: str
    job: PrintJob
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
class _Draft:
    """A pack with a stand-in for Start here, and the order for the real page."""

    edition: Edition
    printing: Printing
    files: list[PlannedFile]
    opening: Order


def make_packs(editions: Sequence[Edition], printings: Sequence[Printing], workshop: Workshop) -> list[Pack]:
    """A pack for each edition and each printing. The printings' ink must be the editions' own."""
    drafts = _drafts(editions, printings, for_event=False)
    # Only a pack's first PDF holds Start here, so the others are imposed while that is typeset.
    others = prepare([(draft.edition, job) for draft in drafts for *_, job in draft.files[1:]], workshop)
    results = workshop.run("Imposing", [*_opening_jobs(drafts), *others])
    planned = _completed(drafts, results)
    first_pdfs = press([(edition, files[0][3]) for edition, _, files in planned], workshop)
    other_pdfs = (results[imposition.key].blob for imposition in others)
    packs = []
    for (edition, printing, (first, *rest)), first_pdf in zip(planned, first_pdfs, strict=True):
        files = [PackFile(*first, first_pdf), *(PackFile(*file, next(other_pdfs)) for file in rest)]
        packs.append(Pack(edition, printing, files))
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
            files = _print_jobs(edition, printing, [_STAND_IN, *edition.pieces])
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
            _, *neighbours = (entry.piece for entry in draft.files[0][3].entries)
            first = _print_jobs(draft.edition, draft.printing, [draft.opening.piece(results), *neighbours])
            planned.append((draft.edition, draft.printing, first + draft.files[1:]))
    faults.raise_any()
    return planned


def _print_jobs(edition: Edition, printing: Printing, pieces: Sequence[Piece]) -> list[PlannedFile]:
    """The facilitator's paper comes first."""
    jobs = []
    for audience, stock in product(edition.game.audiences, ("paper", "card")):
        own = [p for p in pieces if (p.component.audience, p.component.stock) == (audience, stock)]
        if own:
            purpose = f"{edition.audience_title(audience)}, on {stock}"
            title = " · ".join([edition.title, *edition.labels.values(), purpose])
            labelled = [(piece, sheet_label(edition, piece)) for piece in own]
            language, warning = edition.game.manifest["language"], warning_for(edition, audience)
            job = arrange(title, language, printing, labelled, warning)
            jobs.append((f"{audience}-{stock}.pdf", audience, stock, job))
    return jobs
