"""One component as it would print now, even with layout faults."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablepack.authoring.page_picture import PagePicture, page_pictures
from tablepack.authoring.page_words import Area
from tablepack.authoring.preview.pickers import Picked
from tablepack.cache.jobs import JobRunner
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.impose.imposition import PdfRequest
from tablepack.impose.misfits import refuse_misfits
from tablepack.pack.margins import labelled_job
from tablepack.render.rendered import Fragment, Rendered
from tablepack.typeset.pieces import Attempt, Piece
from tablepack.typeset.request import TypesetPage


@dataclass(frozen=True)
class ProofPage:
    picture: PagePicture
    caption: str
    marks: Sequence[Area]
    """The cards at fault, or the whole of a sheet's page."""
    fragments: Sequence[Sequence[Fragment]]
    """Those that each face was made from."""


@dataclass(frozen=True)
class Proof:
    choice: Picked
    pages: Sequence[ProofPage]
    faults: Sequence[Diagnostic]


def make_proof(choice: Picked, rendered: Rendered, draft: Attempt, runner: JobRunner) -> Proof:
    """Raises ContentError for faults that leave no pages to show."""
    faults = [diagnostic for _, diagnostic in draft.faults]
    if draft.piece is None:
        raise ContentError(*faults)
    # Every copy of a sheet looks the same.
    piece = replace(draft.piece, component=replace(choice.component, copies=1))
    typeset, printing = choice.typeset, choice.printing
    refuse_misfits([piece], printing, typeset.resolved.game)
    job = labelled_job(typeset.resolved.title, typeset.resolved, printing, [piece])
    pictures = page_pictures(PdfRequest(job, typeset.renderer), runner)
    at_fault = {face for face, _ in draft.faults}
    fragments, pages = _fragments(rendered, piece), []
    for page, picture in zip(filter(None, job.pages), pictures.values(), strict=True):
        faces = [each.typeset_page for each in page.side.placed]
        marks = [shown.area for shown, face in zip(picture.faces, faces, strict=True) if face in at_fault]
        pages.append(ProofPage(picture, page.side.caption, marks, [fragments[face] for face in faces]))
    return Proof(choice, pages, faults)


def _fragments(rendered: Rendered, piece: Piece) -> dict[TypesetPage, list[Fragment]]:
    found = defaultdict(list, dict.fromkeys(piece.pages, rendered.fragments))
    first = 0
    for card in rendered.cards:
        for fragment, page in zip((card.front, card.back), piece.cards[first], strict=True):
            if fragment and page:
                found[page].append(fragment)
        first += card.copies
    return found
