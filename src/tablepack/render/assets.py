"""Finding pictures. Pages name each by a hash, so that it is held once and typesetting opens no file."""

import base64
import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from tablepack import limits
from tablepack.cache.keys import sha256
from tablepack.render.fonts import Fonts
from tablepack.render.logo import refuse_unseen_logo
from tablepack.render.pictures import BadAsset, Picture, photograph
from tablepack.render.svg.drawing import drawing
from tablepack.wording import suggest
from tablepack.workspace import file_inside

_ADDRESS = re.compile(r"asset:[0-9a-f]{64}")
_SHEET_PIXELS, _LOGO_PIXELS = 2400, 800
"""Each gives at least 300 to the inch at the widest that it prints. Every PDF holds the logo."""


class Assets:
    def __init__(self, folders: Sequence[Path], fonts: Callable[[], Fonts], logo: str | None) -> None:
        self._folders, self._fonts, self._logo = folders, fonts, logo
        self._addresses: dict[str, str] = {}
        self._pictures: dict[str, Picture] = {}

    def address(self, name: str) -> str:
        if name not in self._addresses:
            picture = self._read(name, ())
            if name == self._logo:
                refuse_unseen_logo(picture, name, self._fonts)
            self._addresses[name] = f"asset:{sha256(picture.content)}"
            self._pictures[self._addresses[name]] = picture
        return self._addresses[name]

    def used_in(self, texts: Iterable[str]) -> dict[str, Picture]:
        """The pictures that some HTML or CSS names, by address."""
        found = (address for text in texts if self._pictures for address in _ADDRESS.findall(text))
        return {address: self._pictures[address] for address in found if address in self._pictures}

    def _read(self, name: str, linked_from: tuple[str, ...]) -> Picture:
        path = self._find(name)
        if path.stat().st_size > limits.ASSET_BYTES:
            raise BadAsset(f"`{name}` is over the limit of {limits.ASSET_BYTES:,} bytes", "shrink it")
        return self._picture(path.read_bytes(), path.suffix.lower() == ".svg", name, linked_from)

    def _picture(self, raw: bytes, is_svg: bool, name: str, linked_from: tuple[str, ...]) -> Picture:
        if not is_svg:
            return photograph(raw, name)
        if linked_from[2:]:
            raise BadAsset(
                f"`{linked_from[0]}` has drawings inside drawings", "export it as one, or as a PNG"
            )

        def linked(address: str) -> Picture:
            if not address.startswith("data:"):
                return self._read(posixpath.join(posixpath.dirname(name), address), (*linked_from, name))
            kind, _, data = address.partition(",")
            try:
                held = base64.b64decode(data + "==") if kind.endswith(";base64") else data.encode()
            except ValueError:
                raise BadAsset(f"a picture inside `{name}` is damaged", "export it again") from None
            return self._picture(held, "svg" in kind, name, (*linked_from, name))

        return drawing(raw, name, linked, self._fonts, _LOGO_PIXELS if name == self._logo else _SHEET_PIXELS)

    def _find(self, name: str) -> Path:
        for folder in self._folders:
            if path := file_inside(folder, name) or file_inside(folder, name.removeprefix("assets/")):
                return path
        known = sorted(path.name for path in self._folders[0].glob("*"))
        hint = suggest(name, known) if known else "put the file there; nothing is fetched from elsewhere"
        raise BadAsset(f"there is no `{name[:80]}` in the game's assets/ folder", hint)
