"""Changing many of a workspace's files, so that a run that is killed part-way can be finished by the next."""

import json
import shutil
from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path

from tablepack.diagnostics import UsageError
from tablepack.pack.placing import put_in_place
from tablepack.sources.init_record import fingerprint

_FOLDER = ".tablepack-changes"
Changes = Mapping[str, bytes | None]
"""Each file's new content, by its name in the workspace. None deletes the file."""


def apply_changes(root: Path, wanted: Changes) -> list[str]:
    """Make all the changes or none. Return the names of the files that changed."""
    finish_changes(root)
    return _apply(root, wanted)


def _apply(root: Path, wanted: Changes) -> list[str]:
    changes = {name: new for name, new in sorted(wanted.items()) if _on_disk(root / name) != new}
    journal = {
        name: (_mark(root / name), None if new is None else b64encode(new).decode())
        for name, new in changes.items()
    }
    # A temporary folder is private on Windows, and files that are renamed out of it would stay so.
    (folder := root / _FOLDER).mkdir(exist_ok=True)
    (folder / "unfinished").write_text(json.dumps(journal), encoding="utf-8")
    (folder / "unfinished").replace(folder / "journal")
    try:
        put_in_place(root, list(changes.items()), folder)
    except UsageError:  # every file has been put back, so there is nothing to finish
        shutil.rmtree(folder)
        raise
    shutil.rmtree(folder)
    return list(changes)


def finish_changes(root: Path) -> list[str]:
    """Make the changes that a killed run left unmade, but to no file that has been edited since."""
    journal = json.loads(_on_disk(root / _FOLDER / "journal") or "{}")
    unmade = {
        name: None if new is None else b64decode(new)
        for name, (before, new) in journal.items()
        if (root / name).resolve().is_relative_to(root) and _mark(root / name) in (before, None)
    }
    return _apply(root, unmade) if journal else []


def _on_disk(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _mark(path: Path) -> str | None:
    return fingerprint(path.read_bytes()) if path.is_file() else None
