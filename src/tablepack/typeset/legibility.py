"""Text that is laid out in the right place, and still cannot be read as it was typed."""

import io
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

import pikepdf

from tablepack.render.colours import contrast
from tablepack.render.direction import direction
from tablepack.render.fonts import Fonts
from tablepack.typeset.boxes import Measured, Run, overlap, overshoot
from tablepack.typeset.raster import rasterise
from tablepack.typeset.request import CLEAR_CONTRAST, Fault

_PIXELS_PER_MM = 3
_ASTRIDE = 0.5
"""Millimetres to each side of an edge within which its border is looked for."""
_VISIBLE = 30
"""Levels of grey, out of 255, by which a line stands out."""
_SLICE = 2.5
"""A run is judged in slices this many times as long as it is high, so that a part-covered line is found."""


def legibility_faults(pdf: bytes, pages: Sequence[Measured], fonts: Fonts) -> Iterator[Fault]:
    """The first of each kind on each page."""
    for number, page in enumerate(pages):
        words = [run for run in page.runs if run.ink and any(map(str.isalnum, run.text))]
        pixels = _Pixels(pdf, number)
        found = [*_unreadable(pixels, page, words), *_struck(pixels, page, words)]
        found += [*_reordered(page), *_unstyled(words, fonts)]
        for kind, (run, detail) in {kind: (run, detail) for kind, run, detail in reversed(found)}.items():
            yield Fault(kind=kind, page=number, text=run.text, section=run.section, detail=detail)


class _Pixels:
    """A page with its text and without. The difference is what a reader sees."""

    def __init__(self, pdf: bytes, index: int) -> None:
        self._pdf, self._index = pdf, index

    @cached_property
    def backdrop(self) -> Any:
        return rasterise(_without_text(self._pdf), self._index, _PIXELS_PER_MM * 25.4)

    @cached_property
    def text(self) -> Any:
        from PIL import ImageChops

        whole = rasterise(self._pdf, self._index, _PIXELS_PER_MM * 25.4)
        return ImageChops.difference(whole, self.backdrop)


@lru_cache(maxsize=1)
def _without_text(pdf: bytes) -> bytes:
    with pikepdf.open(io.BytesIO(pdf)) as document:
        invisible = document.make_stream(b"3 Tr\n")
        for page in document.pages:
            page.contents_add(invisible, prepend=True)
        document.save(output := io.BytesIO())
    return output.getvalue()


def _unreadable(pixels: _Pixels, page: Measured, words: Sequence[Run]) -> Iterator[tuple[str, Run, str]]:
    """Drawing a page is slow, so it is done only where the boxes leave a doubt."""
    for run in words:
        assert run.ink
        has_company = any(overlap(run.box, area) for area, box in page.painted if box not in run.ink.within)
        is_clear = run.ink.contrast >= CLEAR_CONTRAST and not any(overshoot(run.box, run.ink.extent))
        if run.ink.is_decoration or (is_clear and not has_company):
            continue
        for part in _slices(run):
            backdrop = pixels.backdrop.crop(part).resize((1, 1), 4).getpixel((0, 0))[:3]  # 4 takes the mean
            ratio = contrast(run.ink.over(backdrop), backdrop)
            if has_company and ratio > 1.05 and "  " not in run.text and not pixels.text.crop(part).getbbox():
                yield "covered", run, ""
            elif ratio < CLEAR_CONTRAST:
                yield "contrast", run, f"{int(ratio * 10) / 10}"


def _struck(pixels: _Pixels, page: Measured, words: Sequence[Run]) -> Iterator[tuple[str, Run, str]]:
    """A box that has grown can draw its border through other text, with no two letters meeting."""
    edges = sorted((y, left, right) for left, top, right, bottom in page.ruled for y in (top, bottom))
    for run in (run for run in words if run.ink and not run.ink.is_decoration):
        left, top, right, bottom = run.box
        for y, start, stop in edges[bisect(edges, (top,)) : bisect(edges, (bottom,))]:
            crossing = max(left, start), y - _ASTRIDE, min(right, stop), y + _ASTRIDE
            if crossing[2] - crossing[0] > _ASTRIDE:
                part = pixels.backdrop.crop([round(length * _PIXELS_PER_MM) for length in crossing])
                darkest, lightest = part.convert("L").getextrema()
                if lightest - darkest > _VISIBLE:
                    yield "struck", run, ""


def _slices(run: Run) -> Iterator[tuple[int, int, int, int]]:
    left, top, right, bottom = (round(length * _PIXELS_PER_MM) for length in run.box)
    width, height = max(right - left, 1), max(bottom - top, 1)
    across, down = (max(1, int(long / short / _SLICE)) for long, short in ((width, height), (height, width)))
    for x1, x2 in pairwise(left + width * n // across for n in range(across + 1)):
        for y1, y2 in pairwise(top + height * n // down for n in range(down + 1)):
            yield x1, y1, x2, y2 + (2 if down == 1 else 0)  # an underscore lies below the letters


def _reordered(page: Measured) -> Iterator[tuple[str, Run, str]]:
    """WeasyPrint places the pieces of a line in the line's direction, whichever way their own words run."""
    for way, runs in page.lines:
        lettered = [run for run in runs if direction(run.text)] if runs[1:] else []
        for first, second in pairwise(lettered):
            if way != direction(reversed(first.text)) == direction(second.text):
                yield "order", second, ""


def _unstyled(words: Sequence[Run], fonts: Fonts) -> Iterator[tuple[str, Run, str]]:
    """WeasyPrint neither thickens nor slants a face, so emphasis needs one of its own."""
    for run in words:
        for style in run.emphasis:
            if not fonts.has_style(style, run.family, "".join(filter(str.isalnum, run.text))):
                yield "style", run, style
