"""A picture as WeasyPrint is given it, and the reading of those that are made of pixels."""

import base64
import io
from dataclasses import dataclass

_KEPT = ("PNG", "JPEG", "MPO")
"""A phone's JPEG that holds a second picture is an MPO."""
_MODES = ("1", "L", "LA", "P", "RGB", "RGBA", "CMYK")
_SAVE_AGAIN = "save it as a PNG, JPEG, WebP or SVG"


class BadAsset(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


@dataclass(frozen=True)
class Picture:
    media_type: str
    content: bytes

    def as_address(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.content).decode()}"


def photograph(raw: bytes, name: str) -> Picture:
    """Read a PNG, a JPEG or a WebP. A PDF cannot hold the last, so it becomes a PNG."""
    from PIL import Image, ImageFile, ImageOps

    # Importing WeasyPrint turns this on, and a picture cut short would then print half grey.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with Image.open(io.BytesIO(raw)) as image:
            if image.format not in (*_KEPT, "WEBP"):
                raise BadAsset(f"`{name}` is in the {image.format} format, which is not read", _SAVE_AGAIN)
            image.load()
            if image.format in _KEPT and image.mode in _MODES:
                return Picture("image/png" if image.format == "PNG" else "image/jpeg", raw)
            upright = ImageOps.exif_transpose(image)
            if image.mode not in _MODES:  # 16-bit grey
                upright = upright.point(lambda level: level / 257).convert("L")
            upright.save(converted := io.BytesIO(), "PNG")
            return Picture("image/png", converted.getvalue())
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise BadAsset(f"`{name}` is damaged, or is not a PNG, JPEG, WebP or SVG", _SAVE_AGAIN) from None
