"""The files that a build could read, and those that one game or variant did not."""

import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tablepack.jobs.cache import PACKAGE, sha256
from tablepack.workspace import BUNDLED, SOURCE_FOLDERS, Workspace

if TYPE_CHECKING:
    from tablepack.model.game import Game
    from tablepack.resolve.game import ResolvedGame

Inputs = list[tuple[str, str]]
"""Each file's name as messages give it, with its hash. A workspace's file and ours may share a name."""


def inputs_of(workspace: Workspace) -> Inputs | None:
    """Every source and all our code. None where a link or an unreadable file hides some of them."""
    folders = {base / name: name for base in (workspace.root, BUNDLED) for name in SOURCE_FOLDERS}
    folders[PACKAGE] = "tablepack"
    try:
        return [file for folder, name in folders.items() if folder.exists() for file in _hashed(folder, name)]
    except OSError:
        return None


def _hashed(folder: Path | os.DirEntry[str], name: str) -> Iterator[tuple[str, str]]:
    yield f"{name}/", ""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_symlink():
            raise OSError("a link may lead anywhere")
        if entry.is_file():
            with io.FileIO(entry) as file:  # twice as quick as pathlib, for so many small files
                yield f"{name}/{entry.name}", sha256(file.read())
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _hashed(entry, f"{name}/{entry.name}")


def of_other_games(game: "Game", inputs: Inputs) -> set[str]:
    own = tuple(f"content/{folder.name}/" for folder in game.folders)
    return {name for name, _ in inputs if name.startswith("content/") and not name.startswith(own)}


def unread_by(resolved: "ResolvedGame", inputs: Inputs) -> set[str]:
    """The files of other games, and of the stories that nothing in this variant has looked at."""
    game = resolved.game
    unread = of_other_games(game, inputs)
    for folder in filter(None, (axis.folder for axis in game.config.axes.values())):
        shut = {(folder, stem) for stem in game.documents[folder].data} - resolved.opened
        read_anyway = {file for key, each in game.documents.items() if key != folder for file in each.texts}
        unread |= {game.position(path).file for path in shut} - read_anyway
    return unread
