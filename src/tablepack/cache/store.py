"""The cache folder, which keeps each result under its key."""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tablepack.cache.keys import sha256

CACHE_BYTES = 300_000_000
_OUR_FILE = re.compile(r"[0-9a-f]{64}(\.\w+)?")


@dataclass(frozen=True)
class Result:
    facts: Any
    """This is anything that JSON can hold. It is never pickled, since a cache may come from someone else."""
    blob: bytes


class Cache:
    def __init__(self, folder: Path, bound: int = CACHE_BYTES) -> None:
        self.folder = folder
        self._bound = bound

    def get(self, key: str) -> Result | None:
        """Return None if the entry is absent or damaged."""
        path = self.folder / key
        try:
            checksum, _, payload = path.read_bytes().partition(b"\n")
            os.utime(path)
        except OSError:
            return None
        if checksum != _checksum(key, payload):
            return None
        facts, _, blob = payload.partition(b"\n")
        return Result(json.loads(facts), blob)

    def put(self, key: str, result: Result) -> None:
        import tempfile  # here, as a build with nothing to do writes nothing

        payload = json.dumps(result.facts).encode() + b"\n" + result.blob
        self.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self.folder, prefix=f"{key}.", delete=False) as scratch:
            scratch.write(_checksum(key, payload) + b"\n" + payload)
        with suppress(FileNotFoundError):  # another build trimmed the cache just now
            Path(scratch.name).replace(self.folder / key)

    def trim(self) -> None:
        """Drop the entries used longest ago, until the rest fit the bound."""
        entries = []
        for path in self.folder.glob("*"):
            with suppress(OSError):
                if _OUR_FILE.fullmatch(path.name):
                    entries.append((path.stat(), path))
        total = 0
        for stat, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
            total += stat.st_size
            if total > self._bound:
                path.unlink(missing_ok=True)


def _checksum(key: str, payload: bytes) -> bytes:
    return sha256(key.encode() + payload).encode()
