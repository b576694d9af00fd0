"""Typeset pages, copied into another PDF as form XObjects that it can place."""

import io
import threading
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import pikepdf
from pikepdf import Name

from tablepack.typeset.request import TypesetPage

_FORM = {"/Type": Name.XObject, "/Subtype": Name.Form, "/Filter": Name.FlateDecode}


def copy_forms(pdf: pikepdf.Pdf, wanted: Iterable[TypesetPage]) -> dict[TypesetPage, Any]:
    forms: dict[TypesetPage, Any] = {}
    # In order of use: keys change with our own code, and the order shapes the PDF's bytes.
    by_source: dict[str, list[TypesetPage]] = {}
    for page in dict.fromkeys(wanted):
        by_source.setdefault(page.key, []).append(page)
    for pages in by_source.values():
        source = opened(pages[0].pdf)
        forms |= {page: _as_form(pdf, source, page.index) for page in pages}
    return forms


def opened(source: bytes) -> pikepdf.Pdf:
    """Callers share the PDF, so leave it as it is. It is slow to parse, and each paper asks again."""
    return _opened(source, threading.get_ident())


@lru_cache(maxsize=32)
def _opened(source: bytes, thread: int) -> pikepdf.Pdf:
    """Each thread gets its own, as pikepdf is not thread-safe."""
    return pikepdf.open(io.BytesIO(source))


def _as_form(pdf: pikepdf.Pdf, source: pikepdf.Pdf, index: int) -> Any:
    page = source.pages[index].obj
    form = pdf.make_stream(page.Contents.read_raw_bytes(), _FORM)
    form.BBox = [float(n) for n in page.MediaBox.as_list()]
    form.Resources = pdf.copy_foreign(source.make_indirect(page.Resources))
    return form
