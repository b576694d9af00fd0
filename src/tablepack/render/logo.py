"""Whether a logo can be seen. Every layout prints it on white, and many firms have one for dark pages too."""

import io
from collections.abc import Callable

from tablepack.render.fonts import Fonts
from tablepack.render.pictures import BadAsset, Picture
from tablepack.render.svg.raster import as_pixels

_SIDE = 240
"""The logo is measured at about this many pixels across, which is near its printed size."""
_FAINT = 40
"""A colour within this many levels of white, out of 255, is lost on paper."""
_MOST_LOST = 0.05


def refuse_unseen_logo(logo: Picture, name: str, fonts: Callable[[], Fonts]) -> None:
    """A white shape is lost unless it touches a darker one, as a white letter on a badge does."""
    from PIL import Image, ImageChops, ImageFilter

    raw = logo.content
    if logo.media_type == "image/svg+xml":
        raw = as_pixels(raw, name, fonts().files, _SIDE).png
    image = Image.open(io.BytesIO(raw)).convert("RGBA")
    image.thumbnail((_SIDE, _SIDE))
    red, green, blue, _ = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    seen = darkest.point(lambda level: 255 * (level < 255 - _FAINT))
    drawn = ImageChops.lighter(seen, image.getchannel("A").point(lambda level: 255 * (level > 127)))
    while (grown := ImageChops.darker(seen.filter(ImageFilter.MaxFilter(3)), drawn)) != seen:
        seen = grown
    if seen.histogram()[255] <= (1 - _MOST_LOST) * drawn.histogram()[255]:
        part = "part of the logo" if seen.getbbox() else "the logo"
        message = f"{part} `{name}` is white or nearly so, and has no contrast with the paper"
        raise BadAsset(message, "use the version of it that is drawn for a white page")
