"""Finding pictures. Pages name each by a hash, so that it is held once and typesetting opens no file."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tablepack import limits
from tablepack.cache.keys import sha256
from tablepack.render.pictures import BadAsset, Picture, drawing, photograph
from tablepack.wording import suggest
from tablepack.workspace import file_inside

_ADDRESS = re.compile(r"asset:[0-9a-f]{64}")


class Assets:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._addresses: dict[str, str] = {}
        self._pictures: dict[str, Picture] = {}

    def address(self, name: str) -> str:
        if name not in self._addresses:
            picture = self._read(name, ())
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
        if path.suffix.lower() != ".svg":
            return photograph(path.read_bytes(), name)
        if linked_from[1:]:
            raise BadAsset(f"`{linked_from[0]}` links to drawings that link to others", "embed them in it")

        def linked(address: str) -> Picture:
            return self._read(posixpath.join(posixpath.dirname(name), address), (*linked_from, name))

        return drawing(path.read_bytes(), name, linked)

    def _find(self, name: str) -> Path:
        for folder in self._folders:
            if path := file_inside(folder, name) or file_inside(folder, name.removeprefix("assets/")):
                return path
        known = sorted(path.name for path in self._folders[0].glob("*"))
        hint = suggest(name, known) if known else "put the file there; nothing is fetched from elsewhere"
        raise BadAsset(f"there is no `{name[:80]}` in the game's assets/ folder", hint)
