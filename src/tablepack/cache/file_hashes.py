"""The hashes of a folder's files. As in git, a file is read again only if its size or its times differ."""

import stat
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from tablepack.cache.keys import cache_key, sha256
from tablepack.cache.store import Cache, Result


class FileHashes:
    def __init__(self, folder: Path, cache: Cache) -> None:
        self._folder, self.cache = folder, cache
        self._key = cache_key("file hashes", folder)

    def of(self, name: str) -> str | None:
        """Return None if there is no such file."""
        if (state := self._state(name)) is None:
            return None
        known_state, _, hashed = self._known.get(name, "").partition(" ")
        return hashed if known_state == state else sha256((self._folder / name).read_bytes())

    def note(self, hashes: Mapping[str, str]) -> None:
        """Record the hashes of files that have just been written, or found to be right."""
        self._known |= {name: f"{self._state(name)} {hashed}" for name, hashed in hashes.items()}
        self.cache.put(self._key, Result({"files": self._known}, b""))

    @cached_property
    def _known(self) -> dict[str, str]:
        record = self.cache.get(self._key)
        return dict(record.facts["files"]) if record else {}

    def _state(self, name: str) -> str | None:
        try:
            found = (self._folder / name).stat()
        except OSError:
            return None
        is_file = stat.S_ISREG(found.st_mode)
        return f"{found.st_size}:{found.st_mtime_ns}:{found.st_ctime_ns}" if is_file else None
