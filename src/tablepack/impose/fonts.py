"""The fonts of an imposed PDF: the labels', and one of each that the typeset pages use."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name

from tablepack.impose.font_programs import Subset, joined
from tablepack.jobs.cache import Result

_CHARACTER = re.compile(r"^<(\w+)> <(\w*)>$", re.MULTILINE)
_BLOCK = 100
"""The most entries that a CMap takes at once."""


def keep_fonts_once(pdf: pikepdf.Pdf, forms: Iterable[Any]) -> None:
    """Every piece brings its own subsets, which would be nearly half of the file."""
    uses: dict[str, list[tuple[Any, str]]] = {}
    for fonts in {form.Resources.Font.objgen: form.Resources.Font for form in forms}.values():
        for name in sorted(fonts.keys()):
            if _is_plain_truetype(fonts[name]):
                uses.setdefault(name + str(fonts[name].BaseFont), []).append((fonts, name))
    for places in uses.values():
        first, *others = (fonts[name] for fonts, name in places)
        if others:
            _absorb(pdf, first, others)
        for fonts, name in places:
            fonts[name] = first


def _is_plain_truetype(font: Any) -> bool:
    """Any other kind stays as it came."""
    is_plain = str(font.Subtype) == "/Type0" and isinstance(font.Encoding, Name)
    return is_plain and "/FontFile2" in font.DescendantFonts[0].FontDescriptor


def _absorb(pdf: pikepdf.Pdf, font: Any, others: Sequence[Any]) -> None:
    subsets: list[Subset] = []
    widths: dict[int, object] = {}
    characters: dict[str, str] = {}
    for each in (*others, font):
        face = each.DescendantFonts[0]
        runs = face.W.as_list()
        shown: dict[int, object] = {}
        for start, run in zip(runs[0 : len(runs) : 2], runs[1 : len(runs) : 2], strict=True):
            shown |= dict(enumerate(run.as_list(), start))
        subsets.append(Subset(face.FontDescriptor.FontFile2.read_bytes(), frozenset(shown)))
        widths |= shown
        characters |= dict(_CHARACTER.findall(each.ToUnicode.read_bytes().decode().partition("endcodes")[2]))
    program, face = joined(tuple(subsets)), font.DescendantFonts[0]
    face.FontDescriptor.FontFile2 = pdf.make_stream(program, Length1=len(program))
    face.W = Array([entry for glyph in sorted(widths) for entry in (glyph, [widths[glyph]])])
    font.ToUnicode = _to_unicode(pdf, characters)


def embed_label_font(pdf: pikepdf.Pdf, font: Result) -> Any:
    name = Name("/Labels")
    glyphs = sorted((glyph, width, character) for character, (glyph, width) in font.facts["glyphs"].items())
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
        FontFile2=pdf.make_stream(font.blob, Length1=len(font.blob)),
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
        ToUnicode=_to_unicode(pdf, {f"{g:04x}": c.encode("utf-16-be").hex() for g, _, c in glyphs}),
    )
    return pdf.make_indirect(composite)


def _to_unicode(pdf: pikepdf.Pdf, characters: Mapping[str, str]) -> Any:
    """What each glyph says when text is copied or searched. Both are in hexadecimal."""
    pairs = [f"<{glyph}> <{characters[glyph]}>\n" for glyph in sorted(characters)]
    blocks = (pairs[start : start + _BLOCK] for start in range(0, len(pairs), _BLOCK))
    cmap = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Glyphs def /CMapType 2 def\n"
        "1 begincodespacerange <0000> <ffff> endcodespacerange\n"
        + "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        + "endcmap CMapName currentdict /CMap defineresource pop end end"
    )
    return pdf.make_stream(cmap.encode())
