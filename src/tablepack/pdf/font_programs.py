"""Several subsets of one TrueType font as one.

WeasyPrint keeps the number of each glyph that a page shows, so the subsets agree on those. It may renumber
the parts that a glyph is made of, such as the dots of an ü, so those are given numbers that no page uses.
The tables are joined as bytes: decoding every glyph would take longer than all the rest of imposing.
"""

import io
import struct
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, count, repeat
from typing import NamedTuple

from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter
from fontTools.ttLib.tables import _g_l_y_f as glyf

Tables = dict[str, bytes]
_GLYPH_COUNT, _METRICS_COUNT, _HAS_LONG_OFFSETS = ("maxp", 4), ("hhea", 34), ("head", 50)
"""Each a table, and the place of a 16-bit number in it."""
_GLYPH_HEADER, _PART_HEADER = 10, 6
_PART_EXTRAS = {
    glyf.ARG_1_AND_2_ARE_WORDS: 2,
    glyf.WE_HAVE_A_SCALE: 2,
    glyf.WE_HAVE_AN_X_AND_Y_SCALE: 4,
    glyf.WE_HAVE_A_TWO_BY_TWO: 8,
}
"""The bytes that each flag adds to the record of a part."""


class Subset(NamedTuple):
    tables: Tables
    shown: Collection[int]

    @classmethod
    def of(cls, program: bytes, shown: Collection[int]) -> "Subset":
        reader = SFNTReader(io.BytesIO(program))
        # A plain string is far quicker to look up than fontTools' own kind.
        return cls({str(tag): reader[tag] for tag in reader.tables}, shown)


class _Glyph(NamedTuple):
    outline: bytes = b""
    metrics: bytes = bytes(4)


def joined(subsets: Sequence[Subset]) -> bytes:
    fonts = [subset.tables for subset in subsets]
    shown = {number: subset.tables for subset in subsets for number in (0, *subset.shown)}
    by_number = _with_their_parts(shown)
    glyphs = list(map(by_number.get, range(max(by_number) + 1), repeat(_Glyph())))
    outlines = [glyph.outline for glyph in glyphs]
    tables = dict(max(fonts, key=lambda font: _number(font, *_GLYPH_COUNT)))
    tables["glyf"], tables["hmtx"] = b"".join(outlines), b"".join(glyph.metrics for glyph in glyphs)
    tables["loca"] = struct.pack(f">{len(glyphs) + 1}L", *accumulate(map(len, outlines), initial=0))
    numbers = {_GLYPH_COUNT: len(glyphs), _METRICS_COUNT: len(glyphs), _HAS_LONG_OFFSETS: 1}
    for (tag, at), number in numbers.items():
        tables[tag] = tables[tag][:at] + number.to_bytes(2) + tables[tag][at + 2 :]
    writer = SFNTWriter(program := io.BytesIO(), len(tables))
    for tag in sorted(tables):
        writer[tag] = tables[tag]
    writer.close()
    return program.getvalue()


def _with_their_parts(shown: dict[int, Tables]) -> dict[int, _Glyph]:
    """The glyphs of the joined font by number, given a subset that holds each glyph that is shown."""
    unused = (number for number in count() if number not in shown)
    parts: dict[_Glyph, int] = {}

    def copied(font: Tables, number: int) -> _Glyph:
        outline = bytearray(_outline(font, number))
        for at in _part_numbers(outline):
            part = copied(font, int.from_bytes(outline[at : at + 2]))
            if part not in parts:
                parts[part] = next(unused)
            outline[at : at + 2] = parts[part].to_bytes(2)
        return _Glyph(bytes(outline) + bytes(len(outline) % 2), _metrics(font, number))

    glyphs = {number: copied(shown[number], number) for number in sorted(shown)}
    return glyphs | {number: part for part, number in parts.items()}


def _part_numbers(outline: bytearray) -> Iterator[int]:
    """Where a glyph that is made of others names each of them."""
    at, has_more = _GLYPH_HEADER, int.from_bytes(outline[:2], signed=True) < 0
    while has_more:
        flags = int.from_bytes(outline[at : at + 2])
        yield at + 2
        at += _PART_HEADER + sum(size for flag, size in _PART_EXTRAS.items() if flags & flag)
        has_more = bool(flags & glyf.MORE_COMPONENTS)


def _outline(font: Tables, glyph: int) -> bytes:
    kind, size, unit = ("L", 4, 1) if _number(font, *_HAS_LONG_OFFSETS) else ("H", 2, 2)
    start, stop = struct.unpack_from(f">2{kind}", font["loca"], glyph * size)
    return font["glyf"][start * unit : stop * unit]


def _metrics(font: Tables, glyph: int) -> bytes:
    """Its advance and left bearing. The last glyphs may share an advance, and list only their bearings."""
    last = min(glyph, _number(font, *_METRICS_COUNT) - 1)
    bearing = 4 * last + 2 + 2 * (glyph - last)
    return font["hmtx"][4 * last : 4 * last + 2] + font["hmtx"][bearing : bearing + 2]


def _number(font: Tables, tag: str, at: int) -> int:
    return int.from_bytes(font[tag][at : at + 2])
