"""Typeset pages, copied into another PDF as forms that it can place."""

import io
from collections.abc import Iterable
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name, Stream

from tablepack.jobs.cache import digest, sha256
from tablepack.typeset.request import TypesetPage


def copy_forms(pdf: pikepdf.Pdf, wanted: Iterable[TypesetPage]) -> dict[TypesetPage, Any]:
    """One source is open at a time, and each picture is kept once."""
    forms: dict[TypesetPage, Any] = {}
    pictures: dict[str, Any] = {}
    # In order of use: keys change with our own code, and the order shapes the PDF's bytes.
    by_source: dict[str, list[TypesetPage]] = {}
    for page in dict.fromkeys(wanted):
        by_source.setdefault(page.key, []).append(page)
    for pages in by_source.values():
        with pikepdf.open(io.BytesIO(pages[0].pdf)) as source:
            copied = {page: _as_form(pdf, source, page.index) for page in pages}
        _keep_pictures_once(list(copied.values()), pictures)
        forms |= copied
    return forms


def _as_form(pdf: pikepdf.Pdf, source: pikepdf.Pdf, index: int) -> Any:
    page = source.pages[index]
    form = pdf.make_stream(b"", Type=Name.XObject, Subtype=Name.Form, BBox=[float(n) for n in page.mediabox])
    form.write(page.Contents.read_raw_bytes(), filter=Name.FlateDecode)
    form.Resources = pdf.copy_foreign(source.make_indirect(page.Resources))
    return form


def _keep_pictures_once(holders: list[Any], pictures: dict[str, Any]) -> None:
    """Point these forms at the equal pictures that came from earlier sources, and empty their own copies."""
    seen: dict[tuple[int, int], Any] = {}
    while holders:
        holder = holders.pop()
        for name, child in list(holder.items()):
            if name == "/Font" or not isinstance(child, Dictionary | Stream):
                continue
            if not child.is_indirect or child.objgen not in seen:
                seen[child.objgen] = child
                if child.get("/Subtype") == Name.Image:
                    seen[child.objgen] = pictures.setdefault(_content(child), child)
                else:
                    holders.append(child)
            if seen[child.objgen].objgen != child.objgen:
                holder[name] = seen[child.objgen]
                for unused in (child, *([child.SMask] if "/SMask" in child else [])):
                    unused.write(b"")


def _content(picture: Any) -> str:
    about = {key: _content(each) if isinstance(each, Stream) else repr(each) for key, each in picture.items()}
    return digest(sorted(about.items()), sha256(picture.read_raw_bytes()))
