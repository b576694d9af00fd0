"""One component as it would print now, even with layout faults."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from tablepack.authoring.page_picture import PagePicture
from tablepack.authoring.preview.pickers import Choice
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.impose.grid import Cell
from tablepack.impose.print_job import arrange
from tablepack.jobs.runner import JobRunner
from tablepack.pack.pdfs import PdfRequest, impose_jobs, refuse_misfits, sheet_label, warning_for
from tablepack.typeset.pieces import Draft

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


def make_proof(choice: Choice, draft: Draft, runner: JobRunner) -> Proof:
    """Raises ContentError for faults that leave no pages to show."""
    faults = [diagnostic for _, diagnostic in draft.faults]
    if draft.piece is None:
        raise ContentError(*faults)
    # Every copy of a sheet looks the same.
    piece = replace(draft.piece, component=replace(choice.component, copies=1))
    typeset, printing = replace(choice.typeset, pieces=[piece]), choice.printing
    refuse_misfits(typeset, printing)
    warning = warning_for(typeset.resolved, piece.component.audience)
    language = typeset.renderer.look.language
    job = arrange(
        typeset.resolved.title, language, printing, [piece], partial(sheet_label, typeset.resolved), warning
    )
    [imposition] = impose_jobs([PdfRequest(job, typeset.renderer)], runner)
    at_fault = {(typeset_page.key, typeset_page.index) for typeset_page, _ in draft.faults if typeset_page}
    pages = []
    for number, page in enumerate(job.pages, 1):
        if page:
            picture = PagePicture.of(job, imposition, number, typeset.renderer.fonts, _DPI)
            cells = [
                each.cell
                for each in page.side.placed
                if (each.typeset_page.key, each.typeset_page.index) in at_fault
            ]
            marks = [_mark(cell, job.printing.size, picture.turn) for cell in cells]
            pages.append(ProofPage(picture, page.side.caption, marks))
    return Proof(pages, faults)


def _mark(cell: Cell, paper: tuple[float, float], turn: int) -> Mark:
    left, width = cell.left / paper[0], cell.width / paper[0]
    top, height = cell.top / paper[1], cell.height / paper[1]
    for _ in range(turn // 90):
        left, top, width, height = 1 - top - height, left, height, width
    return left, top, width, height
