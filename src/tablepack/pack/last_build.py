"""Knowing that a build would change nothing, without loading what a build needs."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tablepack.diagnostics import Diagnostic, Position
from tablepack.jobs.cache import PACKAGE, Result, digest, installed, sha256
from tablepack.pack.output import Output
from tablepack.workspace import BUNDLED, SOURCE_FOLDERS, Workspace

if TYPE_CHECKING:
    from tablepack.model.game import Game


@dataclass(frozen=True)
class Outcome:
    diagnostics: Sequence[Diagnostic]
    packs: int = 0
    size: int = 0
    """Of all the files written, in bytes."""


class LastBuild:
    """The outcome of `build` or `site`, kept under a hash of the request, every source and all the code."""

    def __init__(self, workspace: Workspace, output: Output, request: object) -> None:
        self._workspace, self._output, self._request = workspace, output, request
        self._key = self._fingerprint()

    def recall(self) -> Outcome | None:
        """Only while every file that the build wrote is still there, unchanged."""
        record = self._output.cache.get(self._key) if self._key else None
        if record is None or any(self._output.hash_on_disk(n) != h for n, h in record.facts["files"].items()):
            return None
        warnings = [each | {"position": Position(**each["position"])} for each in record.facts["diagnostics"]]
        return Outcome([Diagnostic(**each) for each in warnings], record.facts["packs"], record.facts["size"])

    def remember(self, outcome: Outcome, games: Iterable["Game"], files: Mapping[str, bytes]) -> None:
        # A file saved during the build may or may not be in it.
        if self._key and self._key == self._fingerprint() and not any(map(_has_outside_code, games)):
            hashes = {name: sha256(content) for name, content in files.items()}
            self._output.cache.put(self._key, Result(asdict(outcome) | {"files": hashes}, b""))

    def _fingerprint(self) -> str | None:
        """None where a link or an unreadable file hides part of the sources."""
        folders = [self._workspace.root / name for name in SOURCE_FOLDERS]
        folders += [BUNDLED / "content", BUNDLED / "schemas", BUNDLED / "templates", PACKAGE]
        try:
            contents = [folder.exists() and _contents(folder) for folder in folders]
        except OSError:
            return None
        return digest(self._request, self._workspace.language, installed(), contents)


def _contents(folder: Path | os.DirEntry[str]) -> dict[str, object]:
    """Each file's hash, and each subfolder's contents."""
    contents: dict[str, object] = {}
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_symlink():
            raise OSError("a link may lead anywhere")
        if entry.is_file():
            contents[entry.name] = sha256(Path(entry).read_bytes())
        elif entry.is_dir() and entry.name != "__pycache__":
            contents[entry.name] = _contents(entry)
    return contents


def _has_outside_code(game: "Game") -> bool:
    """Another package's extension can be edited without our knowing."""
    if game.config.extension is None:
        return False
    from importlib.metadata import entry_points

    entry = entry_points(group="tablepack.games")[game.config.extension]
    return not entry.module.startswith("tablepack.")
