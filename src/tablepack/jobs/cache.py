"""Results kept on disk under a hash of everything that went into them."""

import hashlib
import json
import os
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]
CACHE_BYTES = 300_000_000
_LIBRARIES = ("weasyprint", "pydyf", "tiny", "cssselect2", "pyphen", "font", "pillow", "pikepdf")
"""How the names of the packages that shape a PDF begin."""
_OUR_FILE = re.compile(r"[0-9a-f]{64}(\.\w+)?")


@dataclass(frozen=True)
class Result:
    facts: Any
    """Anything that JSON can hold. Never pickled, since a cache may come from someone else."""
    blob: bytes


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode())


@cache
def installed() -> list[str]:
    """Every installed package, with its version. Folder names give these faster than importlib.metadata."""
    return sorted({path.name.lower() for folder in sys.path for path in Path(folder).glob("*.dist-info")})


@cache
def toolchain() -> str:
    """Changes with any library or code of ours that shapes a job's result."""
    stages = ("render", "typeset", "impose")
    code = [path for stage in stages for path in sorted(PACKAGE.glob(f"{stage}/**/*.py"))]
    libraries = [name for name in installed() if name.startswith(_LIBRARIES)]
    return digest([path.read_bytes() for path in code], libraries)


@cache
def rasteriser(module_file: str) -> str:
    """The toolchain of a job that draws a picture: PDFium too, and the module that drives it."""
    pdfium = [name for name in installed() if name.startswith("pypdfium2")]
    return digest(toolchain(), pdfium, Path(module_file).read_bytes())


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


class KeyedByRepr:
    """For a job that is a dataclass. Its key covers the toolchain, and every field that its repr shows."""

    @cached_property
    def key(self) -> str:
        return digest(toolchain(), self)
