"""Print jobs to PDFs."""

from collections.abc import Sequence

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.game import MANIFEST
from tablepack.impose.drawing import LABEL_POINTS, LABEL_ROOM, head_fits
from tablepack.impose.job import ImposeJob
from tablepack.impose.label_font import LabelFont, LabelFontJob, needs_shaping
from tablepack.impose.print_job import Page, PrintJob
from tablepack.impose.printing import PAPER_NAMES, Printing
from tablepack.impose.sides import blocks_of, card_sheet, grid_for
from tablepack.pack.edition import Edition, Faults
from tablepack.typeset.pieces import CARD_SAFE, Piece
from tablepack.work.workshop import Workshop

_UNPRINTABLE = 5.0
"""Millimetres at the paper's edge that an office printer may miss."""


def sheet_label(edition: Edition, pieces: Sequence[Piece]) -> str:
    titles = " + ".join(piece.component.full_title for piece in pieces)
    audience = edition.audience_title(pieces[0].component.audience)
    parts = [edition.title, *edition.labels.values(), titles, audience]
    return " ".join(" · ".join(parts).split())


def warning_for(edition: Edition, audience: str) -> str:
    if audience == "table":
        return ""
    others = "players" if audience == "facilitator" else "other players"
    return f"{edition.audience_title(audience)} only · keep from the {others}".upper()


def refuse_misfits(edition: Edition, printing: Printing) -> None:
    """Cards are never scaled, so one that the paper cannot hold is an error."""
    faults = []
    for piece in edition.pieces:
        deck = piece.component
        if deck.is_deck and grid_for(piece, printing) is None:
            how = " with its back beside it" if printing.sides == "fold" else ""
            size = f"{deck.size[0]:g} × {deck.size[1]:g} mm"
            message = f"a {size} card of `{deck.id}` does not fit on {PAPER_NAMES[printing.paper]}{how}"
            hint = "use another `--sides`, or at most 190 × 132 mm" if how else "keep it within 190 × 264 mm"
            faults.append(
                Diagnostic("does-not-fit", message, edition.game.position((*deck.path, "size")), hint)
            )
        elif deck.is_deck and _backs_near_edge(piece, printing):
            message = f"`--back-offset` pushes the backs of `{deck.id}` to the edge of the paper"
            hint = "use a smaller offset, or `--sides fold`, which needs none"
            faults.append(Diagnostic("does-not-fit", message, edition.game.position(deck.path), hint))
    if faults:
        raise ContentError(*faults)


def _backs_near_edge(deck: Piece, printing: Printing) -> bool:
    if not any(printing.back_offset):
        return False
    width, height = printing.size
    sheets = [card_sheet([block], printing) for block in blocks_of(deck, printing)]
    cells = [each.cell for sheet in sheets if sheet.back for each in sheet.back.placed]
    gaps = (min(cell.left, cell.top, width - cell.right, height - cell.bottom) for cell in cells)
    return any(gap + CARD_SAFE < _UNPRINTABLE for gap in gaps)


def press(jobs: Sequence[tuple[Edition, PrintJob]], workshop: Workshop) -> list[bytes]:
    """The PDF of each print job. Its edition gives the fonts, and the place to report a fault."""
    impositions = prepare(jobs, workshop)
    results = workshop.run("Imposing", impositions)
    return [results[imposition.key].blob for imposition in impositions]


def prepare(jobs: Sequence[tuple[Edition, PrintJob]], workshop: Workshop) -> list[ImposeJob]:
    """Each print job with its labels checked and its pages drawn, ready to be written as a PDF."""
    # A shared sheet's label is made of its decks' own, and is cut short if need be.
    wording = [
        {text for page in job.fronts for text in (page.warning, page.table)} | {e.label for e in job.entries}
        for _, job in jobs
    ]
    font_jobs = [
        LabelFontJob.covering(edition.fonts, "".join(texts))
        for (edition, _), texts in zip(jobs, wording, strict=True)
    ]
    fonts = workshop.run("Preparing labels", font_jobs)
    faults, impositions = Faults(), []
    for (edition, job), texts, font_job in zip(jobs, wording, font_jobs, strict=True):
        with faults.gathering():
            font = LabelFont(fonts[font_job.key])
            for text in sorted(texts):
                _refuse_bad_label(text, font, edition)
            for page in job.pages:
                if page and page.table:
                    _refuse_long_tab(page, font, edition)
            impositions.append(ImposeJob.of(job, font))
    faults.raise_any()
    return impositions


def _refuse_long_tab(page: Page, font: LabelFont, edition: Edition) -> None:
    if not head_fits(page, font):
        path = next((path for path, text in edition.game.prose() if page.table in text), (MANIFEST,))
        message = f"the label “{page.table[:60]}” overflows the head of the page"
        raise ContentError(Diagnostic("overflow", message, edition.game.position(path), "shorten it"))


def _refuse_bad_label(label: str, font: LabelFont, edition: Edition) -> None:
    shaped, lacking = list(filter(needs_shaping, label)), font.lacks(label)
    if not shaped and not lacking and font.width(label, LABEL_POINTS) <= LABEL_ROOM:
        return
    culprit = [*shaped, *lacking, max(label.split(" · "), key=len)][0]
    path = next((path for path, text in edition.game.prose() if culprit in text), (MANIFEST, "title"))
    position = edition.game.position(path, culprit)
    if shaped:
        message = f"sheet labels cannot print {culprit}, whose script runs right to left or joins its letters"
        hint = "write titles and labels in another script; the pages themselves can use this one"
        raise ContentError(Diagnostic("bad-value", message, position, hint))
    if lacking:
        message = f"sheet labels use {culprit} (U+{ord(culprit):04X}), which the fonts lack"
        hint = "use another character, or add a font that has it to the fonts/ folder"
        raise ContentError(Diagnostic("missing-glyph", message, position, hint))
    message = f"sheet labels overflow the foot of the page; the longest part is “{culprit[:60]}”"
    raise ContentError(Diagnostic("overflow", message, position, "shorten the titles"))
