"""A picture's file, made ready for WeasyPrint or refused. WeasyPrint skips in silence what it cannot draw."""

import base64
import io
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import unquote
from xml.etree import ElementTree

_SVG = "{http://www.w3.org/2000/svg}"
_DRAWN = {
    *("svg", "g", "a", "defs", "symbol", "use", "switch", "style", "image", "text", "tspan", "tref"),
    *("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "clipPath", "mask", "marker"),
    *("pattern", "linearGradient", "radialGradient", "stop", "filter", "feOffset", "feBlend"),
}
_NEVER_SEEN = {"title", "desc", "metadata", "script", "view", "set", "animate", "animateTransform"}
_MODES = ("1", "L", "LA", "P", "RGB", "RGBA", "CMYK")


class BadAsset(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


@dataclass(frozen=True)
class Picture:
    media_type: str
    content: bytes


def drawing(raw: bytes, name: str, linked: Callable[[str], Picture]) -> Picture:
    """An SVG, with the pictures that it links to inside it."""
    try:
        root = ElementTree.fromstring(raw)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise BadAsset(f"`{name}` is damaged: {error}", "export it again") from None
    if root.tag.removeprefix(_SVG) != "svg":
        raise BadAsset(f"`{name}` is not an SVG drawing", "export it again")
    waiting = [root]
    while waiting:
        element = waiting.pop()
        tag = element.tag.removeprefix(_SVG)
        if tag in _NEVER_SEEN or tag.startswith("{"):  # the second is an editor's own notes
            continue
        if tag not in _DRAWN:
            hint = "export it with its text as outlines and no effects, or as a PNG"
            raise BadAsset(f"`{name}` has a `{tag}` in it, which cannot be printed", hint)
        if tag == "switch":  # WeasyPrint would draw every alternative
            element[:] = [each for each in element if each.tag.removeprefix(_SVG) in _DRAWN][:1] or element[:]
        for key, address in element.items() if tag == "image" else ():
            if key.endswith("href") and not address.startswith("data:"):
                inner = linked(unquote(address))
                element.set(key, f"data:{inner.media_type};base64,{base64.b64encode(inner.content).decode()}")
        waiting += element
    return Picture("image/svg+xml", ElementTree.tostring(root))


def photograph(raw: bytes, name: str) -> Picture:
    """A PNG or a JPEG."""
    from PIL import Image, ImageFile

    # Importing WeasyPrint turns this on, and a picture cut short would then print half grey.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with Image.open(io.BytesIO(raw), formats=("PNG", "JPEG")) as image:
            image.load()
            if image.mode not in _MODES:  # 16-bit grey
                image.point(lambda level: level / 257).convert("L").save(narrowed := io.BytesIO(), "PNG")
                raw = narrowed.getvalue()
            return Picture("image/png" if image.format == "PNG" else "image/jpeg", raw)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise BadAsset(f"`{name}` is damaged, or is not a PNG, JPEG or SVG", "export it again") from None
