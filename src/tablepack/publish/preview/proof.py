"""One component as it would print now, even with layout faults."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.impose.grid import Cell
from tablepack.impose.print_job import arrange
from tablepack.pack.press import prepare, refuse_misfits, sheet_label, warning_for
from tablepack.publish.page_picture import PagePicture
from tablepack.publish.preview.pickers import Choice
from tablepack.typeset.pieces import Draft
from tablepack.work.workshop import Workshop

_DPI = 120

Mark = tuple[float, float, float, float]
"""Left, top, width and height, as fractions of the picture."""


@dataclass(frozen=True)
class ProofPage:
    picture: PagePicture
    caption: str
    marks: Sequence[Mark]
    """The cards at fault, or the whole of a sheet's page."""


@dataclass(frozen=True)
class Proof:
    pages: Sequence[ProofPage]
    faults: Sequence[Diagnostic]


def make_proof(choice: Choice, draft: Draft, workshop: Workshop) -> Proof:
    """Raises ContentError for faults that leave no pages to show."""
    faults = [diagnostic for _, diagnostic in draft.faults]
    if draft.piece is None:
        raise ContentError(*faults)
    # Every copy of a sheet looks the same.
    piece = replace(draft.piece, component=replace(choice.component, copies=1))
    edition, printing = replace(choice.edition, pieces=[piece]), choice.printing
    refuse_misfits(edition, printing)
    warning = warning_for(edition, piece.component.audience)
    language = edition.game.manifest["language"]
    job = arrange(edition.title, language, printing, [piece], partial(sheet_label, edition), warning)
    [imposition] = prepare([(edition, job)], workshop)
    at_fault = {(leaf.key, leaf.index) for leaf, _ in draft.faults if leaf}
    pages = []
    for number, page in enumerate(job.pages, 1):
        if page:
            picture = PagePicture.of(job, imposition, number, edition.fonts, _DPI)
            cells = [each.cell for each in page.side.placed if (each.leaf.key, each.leaf.index) in at_fault]
            marks = [_mark(cell, printing.size, picture.turn) for cell in cells]
            pages.append(ProofPage(picture, page.side.caption, marks))
    return Proof(pages, faults)


def _mark(cell: Cell, paper: tuple[float, float], turn: int) -> Mark:
    left, width = cell.left / paper[0], cell.width / paper[0]
    top, height = cell.top / paper[1], cell.height / paper[1]
    for _ in range(turn // 90):
        left, top, width, height = 1 - top - height, left, height, width
    return left, top, width, height
