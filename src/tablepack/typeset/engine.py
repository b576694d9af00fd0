"""The one place that drives WeasyPrint. Importing it is slow, so only a cache miss does."""

import contextlib
import gc
import io
import logging
import ssl
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.model.sizes import Fit
from tablepack.render.pictures import Picture
from tablepack.render.stylesheet import Stylesheet
from tablepack.typeset.boxes import MM, measure
from tablepack.typeset.digests import page_digests
from tablepack.typeset.faults import layout_faults, one_page_a_face
from tablepack.typeset.fitting import in_fit, overflowing, scale_own_styles
from tablepack.typeset.garbage import without_collection
from tablepack.typeset.legibility import legibility_faults
from tablepack.typeset.page_limit import TooManyPages, stopping_at_page_limit
from tablepack.typeset.request import Facts, Fault, PageFacts, TypesetRequest
from tablepack.typeset.running_heads import kept_off_cards
from tablepack.typeset.spans import spans_on
from tablepack.typeset.system import install_command
from tablepack.typeset.tags import mend_tags

try:
    # Without Pango, it prints a banner.
    with contextlib.redirect_stdout(io.StringIO()), without_collection():
        import weasyprint
        from weasyprint.css.counters import CounterStyle

        from tablepack.typeset.font_loading import font_configuration
except OSError:
    _message = "printing needs the Pango library, which is not installed"
    _hint = f"run `{install_command(sys.platform)}`; `tablepack check` works without it"
    raise ContentError(Diagnostic("no-pango", _message, Position("content"), _hint)) from None


gc.freeze()  # all that the import made lasts as long as the process, so the collector can skip it

_NO_BREAK_HYPHEN = ("\u2011", "-\u2060")
"""Few fonts have it. A hyphen and a word joiner look and break the same."""


class _Typeset(NamedTuple):
    document: Any
    facts: Facts
    pdf: bytes


def typeset(job: TypesetRequest) -> tuple[Facts, bytes]:
    page_limit = contextlib.nullcontext() if job.is_deck else stopping_at_page_limit()
    try:
        with without_collection(), page_limit:
            return _fitted(job)
    except TooManyPages:
        return Facts(pages=[], faults=[]), b""


def _fitted(job: TypesetRequest) -> tuple[Facts, bytes]:
    """Set the text in each of its ways in turn. Only the parts that overflow are set again."""
    pending, whole = list(range(len(job.parts))), None
    for fit in job.fits:
        trial = in_fit(replace(job, parts=tuple(job.parts[part] for part in pending)), fit)
        if (result := _typeset(trial, fit, may_give_up=fit is not job.fits[-1])) is None:
            continue
        whole = (
            result if whole is None or len(pending) == len(job.parts) else _with_faces(whole, pending, result)
        )
        if not (pending := [pending[part] for part in overflowing(trial, fit, result.facts)]):
            break
    assert whole, "the last way is never given up"
    return whole.facts, whole.pdf or _written(job, whole.document.copy(whole.document.pages))


def _with_faces(whole: _Typeset, pages: list[int], again: _Typeset) -> _Typeset:
    document, facts, _ = whole
    facts["faults"] = [fault for fault in facts["faults"] if fault["page"] not in pages]
    for new, old in enumerate(pages):
        document.pages[old], facts["pages"][old] = again.document.pages[new], again.facts["pages"][new]
        facts["faults"] += [{**fault, "page": old} for fault in again.facts["faults"] if fault["page"] == new]
    return _Typeset(document, facts, b"")


def _written(job: TypesetRequest, document: Any) -> bytes:
    return bytes(document.write_pdf(finisher=mend_tags if job.tagged else None, **_options(job)))


def _options(job: TypesetRequest) -> dict[str, object]:
    return {"pdf_variant": "pdf/ua-1" if job.tagged else None, "pdf_forms": job.forms}


def _typeset(job: TypesetRequest, fit: Fit, may_give_up: bool) -> _Typeset | None:
    fonts = font_configuration(job.fonts)
    stylesheets, counters, css_faults = [], CounterStyle(), []
    for css, defined, found in map(_parsed, [*job.stylesheets, *kept_off_cards(job)]):
        stylesheets.append(css)
        counters.update(defined)
        css_faults += found
    fetcher = _PicturesOnly(job.pictures)
    with _logged() as records:
        html = weasyprint.HTML(string=job.html.replace(*_NO_BREAK_HYPHEN), url_fetcher=fetcher)
        scale_own_styles(html.etree_element, fit)
        document = html.render(fonts, counters, stylesheets=stylesheets, **_options(job))
        if may_give_up and job.is_too_long(len(document.pages)):
            return None
        measured = [measure(page) for page in document.pages]
        kept, running_on = one_page_a_face(measured)
        if running_on:
            document, measured = document.copy([document.pages[n] for n in kept]), [measured[n] for n in kept]
        pdf = _written(job, document)
    pages: list[PageFacts] = []
    spans = spans_on(measured, html.etree_element, job.is_deck)
    for page, boxes, digest in zip(document.pages, measured, page_digests(pdf), strict=True):
        section = pages[-1]["section"] if pages else ""
        pages.append(
            PageFacts(
                digest=digest,
                text=" ".join(run.text for run in boxes.runs if run.ink),
                words=boxes.words,
                opening=boxes.runs[0].text if boxes.runs else "",
                section=boxes.headings[-1] if boxes.headings else section,
                bookmarks=[(level, text, x * MM, y * MM) for level, text, (x, y), _ in page.bookmarks],
                anchors={name: (x * MM, y * MM) for name, (x, y, *_) in page.anchors.items()},
                links=boxes.links,
                extent=boxes.extent,
                spans=spans[len(pages)],
            )
        )
    faults = [*css_faults, *layout_faults(job, html.etree_element, measured, running_on)]
    at_fault = {fault["page"] for fault in faults}
    faults += [each for each in legibility_faults(pdf, measured, job.fonts) if each["page"] not in at_fault]
    faults += [_fault("fetch", url[:100]) for url in fetcher.refused]
    faults += [fault for record in records if (fault := _from_log(record, bool(fetcher.refused)))]
    return _Typeset(document, Facts(pages=pages, faults=faults), pdf)


class _PicturesOnly(weasyprint.URLFetcher):  # type: ignore[misc]
    """Pictures arrive with the job, so no file and no host is ever opened."""

    def __init__(self, pictures: Mapping[str, Picture]) -> None:
        # Given no context, Python 3.12 and later would load the system's certificates for every job.
        super().__init__(allowed_protocols=["data"], ssl_context=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        self._pictures = pictures
        self.refused: list[str] = []

    def fetch(self, url: str, headers: object = None) -> Any:
        if picture := self._pictures.get(url):
            return weasyprint.urls.URLFetcherResponse(
                url, picture.content, {"Content-Type": picture.media_type}
            )
        if not url.startswith("data:"):
            self.refused.append(url)
            raise ValueError("only embedded assets are read")
        return super().fetch(url)


@lru_cache(maxsize=64)
def _parsed(sheet: Stylesheet) -> tuple[Any, dict[str, Any], list[Fault]]:
    """The stylesheet, the counter styles that it defines, and its faults."""
    counters: dict[str, Any] = {}
    with _logged() as records:
        css = weasyprint.CSS(string=sheet.css, url_fetcher=_PicturesOnly({}), counter_style=counters)
    return css, counters, [_fault("css", sheet.file, record.getMessage()) for record in records]


def _from_log(record: logging.LogRecord, has_refused: bool) -> Fault | None:
    """WeasyPrint only logs what it cannot do, and carries on."""
    template, values = str(record.msg), record.args if isinstance(record.args, tuple) else ()
    if template.startswith(".notdef"):
        return _fault("glyph", str(values[0]))
    if template.startswith("No anchor"):
        return _fault("anchor", f"#{values[0]}")
    if template.startswith("Using fontTools instead") or (
        has_refused and template.startswith("Failed to load")
    ):
        return None  # the first is slower but right; the second is reported already
    words = (word if len(word) < 100 else word[:40] + "…" for word in record.getMessage().split())
    return _fault("log", "", " ".join(words))


def _fault(kind: str, text: str, detail: str = "") -> Fault:
    return Fault(kind=kind, page=None, text=text, section="", detail=detail)


@contextlib.contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    records: list[logging.LogRecord] = []

    def keep(record: logging.LogRecord) -> bool:
        records.extend([record] if record.levelno >= logging.WARNING else [])
        return False

    weasyprint.LOGGER.addFilter(keep)
    try:
        yield records
    finally:
        weasyprint.LOGGER.removeFilter(keep)
