"""Images, embedded as `data:` addresses so that typesetting opens no file and ignores the folder's name."""

import base64
import io
from collections.abc import Sequence
from pathlib import Path

from tablepack import limits
from tablepack.wording import suggest
from tablepack.workspace import file_inside


class BadAsset(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


class Assets:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._embedded: dict[str, str] = {}

    def embed(self, name: str) -> str:
        if name not in self._embedded:
            path = self._find(name)
            if path.stat().st_size > limits.ASSET_BYTES:
                raise BadAsset(f"`{name}` is over the limit of {limits.ASSET_BYTES:,} bytes", "shrink it")
            raw = path.read_bytes()
            kind = _svg_type(raw, name) if path.suffix.lower() == ".svg" else _raster_type(raw, name)
            self._embedded[name] = f"data:{kind};base64,{base64.b64encode(raw).decode()}"
        return self._embedded[name]

    def _find(self, name: str) -> Path:
        for folder in self._folders:
            if path := file_inside(folder, name) or file_inside(folder, name.removeprefix("assets/")):
                return path
        known = sorted(path.name for path in self._folders[0].glob("*"))
        hint = suggest(name, known) if known else "put the file there; nothing is fetched from elsewhere"
        raise BadAsset(f"there is no `{name[:80]}` in the game's assets/ folder", hint)


def _svg_type(raw: bytes, name: str) -> str:
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(raw)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise BadAsset(f"`{name}` is damaged: {error}", "export it again") from None
    if root.tag.rpartition("}")[2] != "svg":
        raise BadAsset(f"`{name}` is not an SVG drawing", "export it again")
    return "image/svg+xml"


def _raster_type(raw: bytes, name: str) -> str:
    from PIL import Image, ImageFile

    # Importing WeasyPrint turns this on, and a picture cut short would then print half grey.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with Image.open(io.BytesIO(raw), formats=("PNG", "JPEG")) as image:
            image.load()
            return "image/png" if image.format == "PNG" else "image/jpeg"
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise BadAsset(f"`{name}` is damaged, or is not a PNG, JPEG or SVG", "export it again") from None
