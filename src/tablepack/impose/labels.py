"""The words in a sheet's margins: which there are, and whether they can be printed."""

from dataclasses import replace
from functools import cache

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.impose.margin_drawing import LABEL_POINTS, LABEL_ROOM, head_fits
from tablepack.impose.print_job import PrintJob
from tablepack.model.document import Origin
from tablepack.pdf.label_font import LabelFont, needs_shaping


def labels_of(job: PrintJob) -> list[str]:
    # A shared sheet's label is made of its decks' own, and is cut short if need be.
    pages = list(filter(None, job.pages))
    heads = {
        text for page in pages for text in (page.warning, page.marking, page.table, *page.blanks.values())
    }
    captions = {page.side.caption for page in pages} | {job.page_name(1)}
    return sorted(heads | captions | {entry.label for entry in job.entries})


def with_printable_labels(job: PrintJob, font: LabelFont, origin: Origin) -> PrintJob:
    """Shorten a translation's labels if need be, and refuse any label that still cannot be printed."""
    if job.language.is_translated:
        job = _with_short_labels(job, font)
    for text in labels_of(job):
        refuse_bad_label(text, font, origin)
    for page in job.fronts:
        if (longest := max(page.table, page.marking, key=len)) and not head_fits(page, font):
            message = f"the label “{longest[:60]}” overflows the head of the page"
            raise ContentError(Diagnostic("overflow", message, _typed_at(longest, origin), "shorten it"))
    return job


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


def refuse_bad_label(label: str, font: LabelFont, origin: Origin) -> None:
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
    message = f"sheet labels overflow the margin of the page; the longest part is “{culprit[:60]}”"
    raise ContentError(Diagnostic("overflow", message, position, "shorten the titles"))
