"""Results kept on disk under a hash of everything that went into them."""

import hashlib
import json
import os
import re
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

CACHE_BYTES = 300_000_000
_LIBRARIES = ("weasyprint", "pydyf", "tinycss2", "tinyhtml5", "pyphen", "fonttools", "pillow", "pikepdf")
_OUR_FILE = re.compile(r"[0-9a-f]{64}(\.\w+)?")


@dataclass(frozen=True)
class Result:
    facts: Any
    """Anything that JSON can hold. Never pickled, since a cache may come from someone else."""
    blob: bytes


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@cache
def toolchain() -> str:
    """Changes with any library or code of ours that shapes a result."""
    from importlib.util import find_spec

    package = Path(__file__).parents[1]
    code = [
        path.read_bytes() for stage in ("typeset", "impose") for path in sorted(package.glob(f"{stage}/*.py"))
    ]
    # Folder names give the versions ten times faster than importlib.metadata does.
    specs = (find_spec(name) for name in ("weasyprint", "pydyf", "fontTools", "PIL", "pikepdf"))
    folders = {Path(spec.origin).parents[1] for spec in specs if spec and spec.origin}
    installed = (path.name.lower() for folder in folders for path in folder.glob("*-info"))
    return digest(code, sorted(name for name in installed if name.startswith(_LIBRARIES)))


class Cache:
    def __init__(self, folder: Path, bound: int = CACHE_BYTES) -> None:
        self.folder = folder
        self._bound = bound

    def get(self, key: str) -> Result | None:
        """None if the entry is absent or damaged."""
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
    return hashlib.sha256(key.encode() + payload).hexdigest().encode()
