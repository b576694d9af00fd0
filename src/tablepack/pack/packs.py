"""Editions to packs: for each paper, a few PDFs, split by audience and stock."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.impose.print_job import PrintJob, arrange
from tablepack.impose.printing import Printing
from tablepack.pack import start_here
from tablepack.pack.edition import Edition, Faults
from tablepack.pack.press import press, refuse_misfits, sheet_label, warning_for
from tablepack.typeset.job import PageFacts
from tablepack.typeset.pieces import Leaf, Order, Piece
from tablepack.work.workshop import Workshop

_NO_FACTS = PageFacts(digest="", opening="", section="", bookmarks=[], anchors={}, links=[])
_STAND_IN = Piece(start_here.COMPONENT, pages=[Leaf("", b"", 0, _NO_FACTS)])
"""Start here lists the PDF that it is in, so its page is counted before it is written."""

PlannedFile = tuple[str, str, str, PrintJob]
"""A PDF's name, audience, stock and pages."""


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


def make_packs(editions: Sequence[Edition], printings: Sequence[Printing], workshop: Workshop) -> list[Pack]:
    """A pack for each edition and each printing. The printings' ink must be the editions' own."""
    planned = plan_packs(editions, printings, workshop)
    pdfs = iter(press([(edition, job) for edition, _, files in planned for *_, job in files], workshop))
    return [
        Pack(edition, printing, [PackFile(*file, next(pdfs)) for file in files])
        for edition, printing, files in planned
    ]


def plan_packs(
    editions: Sequence[Edition], printings: Sequence[Printing], workshop: Workshop, for_event: bool = False
) -> list[tuple[Edition, Printing, list[PlannedFile]]]:
    """What goes on every page of every pack, with no PDF imposed yet."""
    wanted = [(edition, printing) for edition in editions for printing in printings]
    faults, orders = Faults(), []
    for edition, printing in wanted:
        with faults.gathering():
            orders.append(opening_order(edition, printing, for_event))
    faults.raise_any()
    results = workshop.run("Typesetting Start here", (job for order in orders for job in order.jobs))
    planned = []
    for (edition, printing), order in zip(wanted, orders, strict=True):
        with faults.gathering():
            planned.append((edition, printing, _print_jobs(edition, printing, order.piece(results))))
    faults.raise_any()
    return planned


def opening_order(edition: Edition, printing: Printing, for_event: bool = False) -> Order:
    """Start here, for an edition whose other pieces are all typeset."""
    refuse_misfits(edition, printing)
    with edition.renderer.guard("Start here", "facilitator", edition.game.position(_STAND_IN.component.path)):
        files = _print_jobs(edition, printing, _STAND_IN)
        return start_here.order_start_here(edition, printing, files, for_event)


def _print_jobs(edition: Edition, printing: Printing, opening: Piece) -> list[PlannedFile]:
    jobs = []
    for audience in edition.game.audiences:
        for stock in ("paper", "card"):
            pieces = [
                p
                for p in (opening, *edition.pieces)
                if (p.component.audience, p.component.stock) == (audience, stock)
            ]
            if pieces:
                title = " · ".join(
                    [
                        edition.title,
                        *edition.labels.values(),
                        f"{edition.audience_title(audience)}, on {stock}",
                    ]
                )
                labelled = [(piece, sheet_label(edition, piece)) for piece in pieces]
                job = arrange(
                    title,
                    edition.game.manifest["language"],
                    printing,
                    labelled,
                    warning_for(edition, audience),
                )
                jobs.append((f"{audience}-{stock}.pdf", audience, stock, job))
    return jobs
