"""Which faces of a deck, or which slides, are typeset together."""

import re
from collections.abc import Sequence
from zlib import crc32

from tablepack import limits

BATCH = 20
"""The most faces in one job. More would slow the rebuild after an edit; fewer would slow the first."""
_FEWEST = BATCH * 2 // 5
_BEFORE_SLIDE = re.compile(r'(?=<section class="kit-slide[ "])')
_NEEDS_WHOLE = re.compile(r"""href=["']?#|<(style|input|select|textarea)\b""")
"""A link or a style may reach another slide, and fields belong to the whole PDF."""


def batches(faces: Sequence[str]) -> list[Sequence[str]]:
    """Cut by the faces' hashes and not by counting, so that a new card leaves other batches alone."""
    hashes = [crc32(face.encode()) for face in faces]

    def cut(start: int, stop: int) -> list[Sequence[str]]:
        if stop - start <= BATCH:
            return [faces[start:stop]]
        middle = min(range(start + _FEWEST, stop - _FEWEST + 1), key=hashes.__getitem__)
        return cut(start, middle) + cut(middle, stop)

    return cut(0, len(faces)) if faces else []


def parts_of(sheet: str) -> list[str]:
    """A sheet of nothing but the kit's slides is set a slide at a time, which variants and builds share."""
    before, *slides = (part.strip() for part in _BEFORE_SLIDE.split(sheet))
    are_closed = all(slide.endswith("</section>") and slide.count("<section") == 1 for slide in slides)
    is_divisible = not before and are_closed and not _NEEDS_WHOLE.search(sheet)
    return slides if is_divisible and 0 < len(slides) <= limits.PAGES else [sheet]
