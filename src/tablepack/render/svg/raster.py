"""A drawing as pixels. resvg opens no file but the fonts, as every picture is inside the drawing by now."""

import io
from dataclasses import dataclass
from functools import lru_cache

from tablepack.render.pictures import BadAsset

_SANS = "Source Sans Pro"


@dataclass(frozen=True)
class Pixels:
    png: bytes
    width: int
    height: int


@lru_cache(maxsize=32)  # the preview reads every picture again on each save
def as_pixels(svg: bytes, name: str, font_files: tuple[str, ...], side: int) -> Pixels:
    """`side` is the longer one, in pixels."""
    from PIL import Image
    from resvg_py import svg_to_bytes

    try:
        png = svg_to_bytes(
            svg.decode(),
            width=side,
            height=side,
            dpi=96,
            skip_system_fonts=True,
            font_files=list(font_files),
            font_family=_SANS,
            sans_serif_family=_SANS,
            serif_family=_SANS,  # resvg also takes this for any family that it lacks
            monospace_family="IBM Plex Mono",
            cursive_family=_SANS,
            fantasy_family=_SANS,
        )
    except ValueError as error:
        raise BadAsset(f"`{name}` cannot be drawn: {error}", "export it again, or as a PNG") from None
    return Pixels(png, *Image.open(io.BytesIO(png)).size)
