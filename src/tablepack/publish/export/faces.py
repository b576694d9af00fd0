"""One face of a card as a 300 dpi picture."""

import io
from dataclasses import dataclass

from tablepack.cache.keys import Keyed
from tablepack.cache.store import Result
from tablepack.impose.grid import Size
from tablepack.model.sizes import CARD_SIZES
from tablepack.typeset.pieces import CARD_SAFE
from tablepack.typeset.raster import rasterise
from tablepack.typeset.request import TypesetPage

DPI = 300
SHOP_BLEED = 25.4 / 8
"""A shop's bleed runs this many millimetres outside the cut. The safe zone starts as far inside it."""
_SHOP_INCHES = {"poker": (2.5, 3.5), "bridge": (2.25, 3.5), "tarot": (2.75, 4.75)}
"""Shops cut these to inch sizes, which are within a millimetre of ours."""


def pixels(size: Size) -> tuple[int, int]:
    """Give the width and height of a card's picture, bleed included."""
    width, height = (round((length + 2 * SHOP_BLEED) / 25.4 * DPI) for length in _shop_size(size))
    return width, height


def _shop_size(size: Size) -> Size:
    for name, (width, height) in _SHOP_INCHES.items():
        if sorted(size) == sorted(CARD_SIZES[name]):
            return (width * 25.4, height * 25.4) if size[0] < size[1] else (height * 25.4, width * 25.4)
    return size


def _scale(size: Size) -> float:
    """A card is drawn at true size, unless it must shrink a little to keep its text in a shop's safe zone."""
    if _shop_size(size) == size:
        return 1.0
    lengths = zip(size, _shop_size(size), strict=True)
    return min(1.0, *((cut - 2 * SHOP_BLEED) / (ours - 2 * CARD_SAFE) for ours, cut in lengths))


@dataclass(frozen=True)
class PictureJob(Keyed):
    face: TypesetPage
    size: Size

    def run(self) -> Result:
        face = rasterise(self.face.pdf, self.face.index, DPI * _scale(self.size))
        width, height = pixels(self.size)
        left, top = (face.width - width) // 2, (face.height - height) // 2
        face.crop((left, top, left + width, top + height)).save(png := io.BytesIO(), "PNG", dpi=(DPI, DPI))
        return Result(None, png.getvalue())
