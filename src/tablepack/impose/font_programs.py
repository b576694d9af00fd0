"""Several subsets of one TrueType font as one. WeasyPrint keeps each glyph's number, so they agree.

The tables are joined as bytes: decoding every glyph would take longer than all the rest of imposing.
"""

import io
import struct
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

Tables = dict[str, bytes]
_GLYPH_COUNT, _METRICS_COUNT, _HAS_LONG_OFFSETS = ("maxp", 4), ("hhea", 34), ("head", 50)
"""Each a table, and the place of a 16-bit number in it."""


@lru_cache(maxsize=64)  # each paper asks again
def joined(subsets: Sequence[bytes]) -> bytes:
    readers = [SFNTReader(io.BytesIO(subset)) for subset in subsets]
    fonts = [{tag: reader[tag] for tag in reader.tables} for reader in readers]
    tables = dict(max(fonts, key=lambda font: _number(font, *_GLYPH_COUNT)))
    count = _number(tables, *_GLYPH_COUNT)
    outlines, metrics = [b""] * count, [bytes(4)] * count
    for font in fonts:
        for glyph, outline in _outlines(font):
            outlines[glyph], metrics[glyph] = outline + bytes(len(outline) % 2), _metrics(font, glyph)
    tables["glyf"], tables["hmtx"] = b"".join(outlines), b"".join(metrics)
    tables["loca"] = struct.pack(f">{count + 1}L", *accumulate(map(len, outlines), initial=0))
    for (tag, at), number in ((_METRICS_COUNT, count), (_HAS_LONG_OFFSETS, 1)):
        tables[tag] = tables[tag][:at] + number.to_bytes(2) + tables[tag][at + 2 :]
    writer = SFNTWriter(program := io.BytesIO(), len(tables), readers[0].sfntVersion)
    for tag in sorted(tables):
        writer[tag] = tables[tag]
    writer.close()
    return program.getvalue()


def _outlines(font: Tables) -> Iterator[tuple[int, bytes]]:
    kind, unit = ("L", 1) if _number(font, *_HAS_LONG_OFFSETS) else ("H", 2)
    offsets = struct.unpack_from(f">{_number(font, *_GLYPH_COUNT) + 1}{kind}", font["loca"])
    for glyph, (start, stop) in enumerate(pairwise(offsets)):
        if stop > start:
            yield glyph, font["glyf"][start * unit : stop * unit]


def _metrics(font: Tables, glyph: int) -> bytes:
    """Its advance and left bearing. The last glyphs may share an advance, and list only their bearings."""
    last = min(glyph, _number(font, *_METRICS_COUNT) - 1)
    bearing = 4 * last + 2 + 2 * (glyph - last)
    return font["hmtx"][4 * last : 4 * last + 2] + font["hmtx"][bearing : bearing + 2]


def _number(font: Tables, tag: str, at: int) -> int:
    return int.from_bytes(font[tag][at : at + 2])
