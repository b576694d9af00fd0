"""Keeping each font once in a PDF whose pages were typeset apart."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple, TypeVar

import pikepdf
from pikepdf import Name

from tablepack.pdf.font_programs import Subset, joined

_CHARACTER = re.compile(r"^<(\w+)> <(\w*)>$", re.MULTILINE)
_RUN = re.compile(rb"(\d+) \[([^\]]*)\]")
"""In a list of widths: a glyph, and the widths from it on."""
_BLOCK = 100
"""The most entries that a CMap takes at once."""

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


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


class _Embedded(NamedTuple):
    """A subset as its PDF holds it, with the two streams deflated."""

    program: bytes
    to_unicode: bytes
    widths: bytes


def _absorb(pdf: pikepdf.Pdf, font: Any, others: Sequence[Any]) -> None:
    whole, length = _joined(tuple(map(_embedded, (*others, font))))
    face = font.DescendantFonts[0]
    face.FontDescriptor.FontFile2 = pdf.make_stream(whole.program, Filter=Name.FlateDecode, Length1=length)
    face.W = pikepdf.Object.parse(whole.widths)
    font.ToUnicode = pdf.make_stream(whole.to_unicode, Filter=Name.FlateDecode)


def _embedded(font: Any) -> _Embedded:
    face = font.DescendantFonts[0]
    streams = face.FontDescriptor.FontFile2, font.ToUnicode
    return _Embedded(streams[0].read_raw_bytes(), streams[1].read_raw_bytes(), face.W.unparse(resolved=True))


@lru_cache(maxsize=256)  # each paper asks again
def _joined(parts: Sequence[_Embedded]) -> tuple[_Embedded, int]:
    """Join the subsets, and give the length of the joined program before deflating."""
    subsets, widths, characters = zip(*map(_read, parts), strict=True)
    program = joined(subsets)
    runs = b" ".join(b"%d [%s]" % each for each in sorted(_merged(widths).items()))
    cmap = to_unicode_map(_merged(characters))
    return _Embedded(zlib.compress(program), zlib.compress(cmap), b"[%s]" % runs), len(program)


@lru_cache(maxsize=256)  # variants share most of their pieces
def _read(part: _Embedded) -> tuple[Subset, dict[int, bytes], dict[str, str]]:
    """Read the program, and each glyph's width and characters."""
    runs = (enumerate(run.split(), int(start)) for start, run in _RUN.findall(part.widths))
    widths = dict(chain.from_iterable(runs))
    characters = _CHARACTER.findall(zlib.decompress(part.to_unicode).decode().partition("endcodes")[2])
    return Subset.of(zlib.decompress(part.program), widths), widths, dict(characters)


def _merged(mappings: Iterable[Mapping[_Key, _Value]]) -> dict[_Key, _Value]:
    return dict(chain.from_iterable(each.items() for each in mappings))


def to_unicode_map(characters: Mapping[str, str]) -> bytes:
    """Write what each glyph says when text is copied or searched. Both are given in hexadecimal."""
    pairs = [f"<{glyph}> <{characters[glyph]}>\n" for glyph in sorted(characters)]
    blocks = (pairs[start : start + _BLOCK] for start in range(0, len(pairs), _BLOCK))
    cmap = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Glyphs def /CMapType 2 def\n"
        "1 begincodespacerange <0000> <ffff> endcodespacerange\n"
        + "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        + "endcmap CMapName currentdict /CMap defineresource pop end end"
    )
    return cmap.encode()
