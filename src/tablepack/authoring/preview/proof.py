"""One component as it would print now, even with layout faults."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count

from tablepack.authoring.page_picture import PagePicture, page_pictures
from tablepack.authoring.page_words import Area
from tablepack.authoring.preview.pickers import Picked
from tablepack.cache.jobs import JobRunner
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.impose.imposition import PdfRequest
from tablepack.impose.misfits import refuse_misfits
from tablepack.impose.sides import Placed
from tablepack.pack.margins import labelled_job
from tablepack.render.rendered import Rendered
from tablepack.typeset.pieces import Attempt, Piece
from tablepack.typeset.request import TypesetPage
from tablepack.typeset.spans import printed_text
from tablepack.wording import letters_of


@dataclass(frozen=True)
class ProofFace:
    """A face of a card, or a page of a sheet."""

    placed: Placed
    fragment: int
    """It was made from this one of the component's fragments."""
    skipped: int
    """Slides are typeset apart, so their spans leave out this many letters of the slides before."""


@dataclass(frozen=True)
class ProofPage:
    picture: PagePicture
    caption: str
    marks: Sequence[Area]
    """These are the cards at fault, or the whole of a sheet's page."""
    faces: Sequence[ProofFace]


@dataclass(frozen=True, eq=False)
class Proof:
    choice: Picked
    rendered: Rendered
    pages: Sequence[ProofPage]
    faults: Sequence[Diagnostic]


def make_proof(choice: Picked, rendered: Rendered, attempt: Attempt, runner: JobRunner) -> Proof:
    """Raise ContentError for faults that leave no pages to show."""
    faults = [diagnostic for _, diagnostic in attempt.faults]
    if attempt.piece is None:
        raise ContentError(*faults)
    # Every copy of a sheet looks the same.
    piece = replace(attempt.piece, component=replace(choice.component, copies=1))
    typeset, printing = choice.typeset, choice.printing
    refuse_misfits([piece], printing, typeset.resolved.game)
    job = labelled_job(typeset.resolved.title, typeset.resolved, printing, [piece])
    pictures = page_pictures(PdfRequest(job, typeset.renderer), runner)
    at_fault, uses, pages = {face for face, _ in attempt.faults}, _uses(rendered, piece), []
    for page, picture in zip(filter(None, job.pages), pictures.values(), strict=True):
        placed = zip(picture.faces, page.side.placed, strict=True)
        marks = [shown.area for shown, each in placed if each.typeset_page in at_fault]
        faces = [ProofFace(each, *uses[each.typeset_page].popleft()) for each in page.side.placed]
        pages.append(ProofPage(picture, page.side.caption, marks, faces))
    return Proof(choice, rendered, pages, faults)


def _uses(rendered: Rendered, piece: Piece) -> dict[TypesetPage, deque[tuple[int, int]]]:
    """Faces that look the same are one typeset page, so list the fragment and the skip of each use of it."""
    uses = defaultdict[TypesetPage, deque[tuple[int, int]]](deque)
    skips = accumulate((len(letters_of(printed_text(part))) for part in rendered.parts), initial=0)
    skipped, numbers, first = 0, count(), 0
    for page in piece.pages:
        skipped = skipped if page.index else next(skips)
        uses[page].append((0, skipped))
    for card in rendered.cards:
        for face in filter(None, piece.cards[first]):
            uses[face] += [(next(numbers), 0)] * card.copies
        first += card.copies
    return uses
