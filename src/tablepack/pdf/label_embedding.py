"""Putting the labels' font into a PDF."""

import re
import struct
from collections.abc import Collection
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from tablepack.cache.store import Result
from tablepack.pdf.font_programs import Subset, joined
from tablepack.pdf.fonts import to_unicode_map

_SHOWN = re.compile(rb"<(\w*)> Tj")


def embed_label_font(pdf: pikepdf.Pdf, font: Result, operators: bytes) -> Any:
    """Embed only the glyphs that the operators show."""
    strings = b"".join(set(_SHOWN.findall(operators)))
    shown = {glyph for (glyph,) in struct.iter_unpack(">H", bytes.fromhex(strings.decode()))}
    return _embedded(pdf, Name.Labels, joined([Subset.of(font.blob, shown)]), font, shown)


def embed_typing_font(pdf: pikepdf.Pdf, font: Result) -> Any:
    """Embed every glyph, for whatever is typed into a form."""
    return _embedded(pdf, Name.Typing, font.blob, font, {glyph for glyph, _ in font.facts["glyphs"].values()})


def _embedded(pdf: pikepdf.Pdf, name: Name, program: bytes, font: Result, kept: Collection[int]) -> Any:
    glyphs = sorted((glyph, width, c) for c, (glyph, width) in font.facts["glyphs"].items() if glyph in kept)
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=4,
        ItalicAngle=0,
        StemV=100,
        FontBBox=[-200, -250, 1200, 950],
        Ascent=750,
        Descent=-250,
        CapHeight=660,
        FontFile2=pdf.make_stream(program, Length1=len(program)),
    )
    face = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=name,
        CIDToGIDMap=Name.Identity,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        FontDescriptor=pdf.make_indirect(descriptor),
        W=[entry for glyph, width, _ in glyphs for entry in (glyph, [width])],
    )
    composite = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=name,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(face)],
        ToUnicode=pdf.make_stream(
            to_unicode_map({f"{g:04x}": c.encode("utf-16-be").hex() for g, _, c in glyphs})
        ),
    )
    return pdf.make_indirect(composite)
