"""Hashes, and the one way to make the key of anything that is cached."""

import hashlib
import io
import os
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digest(*parts: object) -> str:
    """Hash what `repr` shows of the parts. It is the same in any installation, so it may be printed."""
    return sha256(repr(parts).encode())


def cache_key(*parts: object) -> str:
    """Hash the parts with the whole installation, so that no other version's result is ever found."""
    return digest(_installation(), parts)


class Keyed:
    """A job that is a dataclass gets its key from every field that its `repr` shows."""

    @cached_property
    def key(self) -> str:
        return cache_key(self)


def hashed_tree(folder: Path | os.DirEntry[str], name: str) -> Iterator[tuple[str, str]]:
    """List everything in a folder under the given name, with each file's hash.

    A link to anything but a file is not followed, and has an empty hash.
    """
    yield f"{name}/", "folder"
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_dir(follow_symlinks=False) and entry.name != "__pycache__":
            yield from hashed_tree(entry, f"{name}/{entry.name}")
        elif entry.is_file():
            with io.FileIO(entry) as file:  # twice as quick as pathlib, for so many small files
                yield f"{name}/{entry.name}", sha256(file.read())
        elif entry.is_symlink():
            yield f"{name}/{entry.name}", ""


@cache
def _installation() -> str:
    """Hash our own files, and the version of every other package."""
    # Folder names give the versions faster than importlib.metadata does.
    packages = {path.name.lower() for folder in sys.path for path in Path(folder).glob("*.dist-info")}
    # Our own version names a commit, which may have changed nothing but content.
    others = sorted(name for name in packages if not name.startswith("tablepack-"))
    return digest(list(hashed_tree(_PACKAGE, "tablepack")), others)
