"""The source files that a build could read."""

from typing import TYPE_CHECKING

from tablepack.cache.keys import hashed_tree
from tablepack.workspace import BUNDLED, BUNDLED_LABEL, SOURCE_FOLDERS, Workspace

if TYPE_CHECKING:
    from tablepack.model.game import Game

Inputs = list[tuple[str, str]]
"""Each file's name as messages give it, with its hash. A workspace's template may share ours."""


def inputs_of(workspace: Workspace) -> Inputs | None:
    """Hash every source. Return None if a link or an unreadable file hides some of them."""
    folders = {
        base / name: workspace.label(base / name)
        for base in (workspace.root, BUNDLED)
        for name in SOURCE_FOLDERS
    }
    try:
        found = [file for path, name in folders.items() if path.exists() for file in hashed_tree(path, name)]
    except OSError:
        return None
    return found if all(hashed for _, hashed in found) else None


def of_other_games(game: "Game", inputs: Inputs) -> set[str]:
    own = tuple(f"{game.workspace.label(folder)}/" for folder in game.folders)
    content = (name for name, _ in inputs if name.removeprefix(BUNDLED_LABEL).startswith("content/"))
    return {name for name in content if not name.startswith(own)}
