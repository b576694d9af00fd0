"""Where a label survives a printer that loses 12.7 mm at the head and foot, and 6.4 mm at the sides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tablepack.typeset.request import Box

SAFE_HEAD = 12.9
_SAFE_SIDE = 6.6
_LINE = 2.2
"""The height of a label, from its descenders up."""
_DESCENT = 0.3
_GAP = 0.3
_FIRST, _STEP = 20, 4
"""A spot is sought from this far along a margin, in these steps."""


@dataclass(frozen=True)
class LabelSpot:
    is_turned: bool
    """Whether it runs up the side of the paper."""
    along: float
    baseline: float
    """From the foot; or, if it is turned, from the right edge."""


def is_clear_of_margins(taken: Sequence[Box], paper_height: float, band: float) -> bool:
    """Whether the head and the foot each have room for a band that starts at the safe line."""
    return all(min(box[1], paper_height - box[3]) >= SAFE_HEAD + band + _GAP for box in taken)


def safe_spot(taken: Sequence[Box], paper: tuple[float, float], length: float) -> LabelSpot | None:
    """The first place in a margin where a line of this length touches nothing."""
    return next((spot for spot, box in _spots(paper, length) if not _meets_any(box, taken)), None)


def _spots(paper: tuple[float, float], length: float) -> Iterator[tuple[LabelSpot, Box]]:
    width, height = paper
    left: float
    for top in (SAFE_HEAD, height - SAFE_HEAD - _LINE):
        for left in range(_FIRST, int(width - _FIRST - length), _STEP):
            yield (
                LabelSpot(False, left, height - top - _LINE + _DESCENT),
                (left, top, left + length, top + _LINE),
            )
    for left in (_SAFE_SIDE, width - _SAFE_SIDE - _LINE):
        for top in range(_FIRST, int(height - _FIRST - length), _STEP):
            spot = LabelSpot(True, height - top - length, width - left - _LINE + _DESCENT)
            yield spot, (left, top, left + _LINE, top + length)


def _meets_any(box: Box, others: Sequence[Box]) -> bool:
    left, top, right, bottom = box
    return any(
        top < d + _GAP and b < bottom + _GAP and left < c + _GAP and a < right + _GAP for a, b, c, d in others
    )
