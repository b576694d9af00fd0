"""Print jobs to PDFs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from tablepack.cache.jobs import JobRunner
from tablepack.diagnostics import ContentError, Diagnostic, Faults, Position
from tablepack.impose.drawing import LABEL_POINTS, LABEL_ROOM, head_fits
from tablepack.impose.imposition import imposed
from tablepack.impose.job import ImposeJob
from tablepack.impose.label_font import LabelFont, LabelFontJob, needs_shaping
from tablepack.impose.print_job import PrintJob
from tablepack.impose.printing import PAPER_NAMES, Printing
from tablepack.impose.sides import blocks_of, card_sheet, grid_for
from tablepack.model.document import Origin
from tablepack.pack.typeset_game import TypesetGame
from tablepack.render.renderer import Renderer
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import CARD_SAFE, Piece

_UNPRINTABLE = 5.0
"""Millimetres at the paper's edge that an office printer may miss."""


def sheet_label(resolved: ResolvedGame, pieces: Sequence[Piece]) -> str:
    titles = " + ".join(piece.component.title_in(resolved.game.language) for piece in pieces)
    audience = resolved.audience_title(pieces[0].component.audience)
    parts = [resolved.title, *resolved.labels.values(), titles, audience]
    return " ".join(" · ".join(parts).split())


def warning_for(resolved: ResolvedGame, audience: str) -> str:
    if audience == "table":
        return ""
    say = resolved.game.language.say
    keep = say("keep from the players") if audience == "facilitator" else say("keep from the other players")
    return f"{say('%(who)s only', who=resolved.audience_title(audience))} · {keep}".upper()


def refuse_misfits(typeset: TypesetGame, printing: Printing) -> None:
    """Cards are never scaled, so one that the paper cannot hold is an error."""
    faults = []
    for piece in typeset.pieces:
        deck = piece.component
        if deck.is_deck and grid_for(piece, printing) is None:
            how = " with its back beside it" if printing.sides == "fold" else ""
            size = f"{deck.size[0]:g} × {deck.size[1]:g} mm"
            message = f"a {size} card of `{deck.id}` does not fit on {PAPER_NAMES[printing.paper]}{how}"
            hint = "use another `--sides`, or at most 190 × 132 mm" if how else "keep it within 190 × 264 mm"
            faults.append(
                Diagnostic(
                    "does-not-fit", message, typeset.resolved.game.position((*deck.path, "size")), hint
                )
            )
        elif deck.is_deck and _backs_near_edge(piece, printing):
            message = f"`--back-offset` pushes the backs of `{deck.id}` to the edge of the paper"
            hint = "use a smaller offset, or `--sides fold`, which needs none"
            faults.append(
                Diagnostic("does-not-fit", message, typeset.resolved.game.position(deck.path), hint)
            )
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


@dataclass(frozen=True)
class PdfRequest:
    job: PrintJob
    renderer: Renderer
    """It gives the fonts for the labels, and the place to report a fault in one."""

    @cached_property
    def labels(self) -> list[str]:
        # A shared sheet's label is made of its decks' own, and is cut short if need be.
        heads = {
            text for page in self.job.fronts for text in (page.warning, page.table, *page.blanks.values())
        }
        captions = {page.side.caption for page in self.job.pages if page} | {self.job.page_name(1)}
        return sorted(heads | captions | {entry.label for entry in self.job.entries})


def write_pdfs(requests: Sequence[PdfRequest], runner: JobRunner) -> list[bytes]:
    return start_pdfs(requests, runner)()


def start_pdfs(requests: Sequence[PdfRequest], runner: JobRunner) -> Callable[[], list[bytes]]:
    jobs = impose_jobs(requests, runner)
    started = runner.start("Imposing", jobs)

    def wait() -> list[bytes]:
        results = started()
        return [results[job.key].blob for job in jobs]

    return wait


def impose_jobs(requests: Sequence[PdfRequest], runner: JobRunner) -> list[ImposeJob]:
    """Each print job with its labels checked and its pages drawn, ready to be written as a PDF."""
    font_jobs = [LabelFontJob.covering(each.renderer.fonts, "".join(each.labels)) for each in requests]
    fonts = runner.run("Preparing labels", font_jobs)
    faults, jobs = Faults(), []
    for request, font_job in zip(requests, font_jobs, strict=True):
        with faults.gathering():
            font, origin = LabelFont(fonts[font_job.key]), request.renderer.look.origin
            if request.job.language.is_translated:
                request = replace(request, job=_with_short_labels(request.job, font))
            for text in request.labels:
                _refuse_bad_label(text, font, origin)
            for page in request.job.fronts:
                if page.table and not head_fits(page, font):
                    message = f"the label “{page.table[:60]}” overflows the head of the page"
                    raise ContentError(
                        Diagnostic("overflow", message, _typed_at(page.table, origin), "shorten it")
                    )
            jobs.append(imposed(request.job, font))
    faults.raise_any()
    return jobs


def _with_short_labels(job: PrintJob, font: LabelFont) -> PrintJob:
    """A label cannot be set any smaller, so in a translation its longest part is cut short."""

    @cache
    def short(label: str) -> str:
        parts = label.split(" · ")
        while font.width(" · ".join(parts), LABEL_POINTS) > LABEL_ROOM and len(max(parts, key=len)) > 2:
            longest = parts.index(max(parts, key=len))
            parts[longest] = parts[longest][:-2] + "…"
        return " · ".join(parts)

    pages = [page and replace(page, label=short(page.label)) for page in job.pages]
    return replace(job, pages=pages, entries=[replace(each, label=short(each.label)) for each in job.entries])


def _typed_at(words: str, origin: Origin) -> Position:
    return origin.position(next((path for path, text in origin.prose() if words in text), ()), words)


def _refuse_bad_label(label: str, font: LabelFont, origin: Origin) -> None:
    shaped, lacking = list(filter(needs_shaping, label)), font.lacks(label)
    if not shaped and not lacking and font.width(label, LABEL_POINTS) <= LABEL_ROOM:
        return
    culprit = [*shaped, *lacking, max(label.split(" · "), key=len)][0]
    position = _typed_at(culprit, origin)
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
