"""Copying a bundled game, or one file that a workspace would otherwise inherit, for the designer to own."""

from pathlib import Path, PurePosixPath

import yaml

from tablepack.authoring.editor_schemas import editor_schemas, relinked
from tablepack.authoring.journal import Changes, apply_changes
from tablepack.check.workspace import known_game
from tablepack.diagnostics import ContentError, Position, UsageError, has_errors
from tablepack.migrate.releases import is_unedited
from tablepack.model.config import GAME_FILE
from tablepack.model.shape import Shape
from tablepack.sources.game_files import YAML_ENDINGS, lineage
from tablepack.sources.text import read_text
from tablepack.wording import listed, suggest
from tablepack.workspace import BUNDLED, BUNDLED_LABEL, Workspace, files_under

_OWNED = "# A copy of the bundled game. Its fixes no longer arrive here.\n"


def copy_out(workspace: Workspace, name: str) -> list[str]:
    """Return the names of the files that were written. No edited file is overwritten."""
    games = Workspace(BUNDLED).game_folders()
    match PurePosixPath(name.replace("\\", "/").removeprefix(BUNDLED_LABEL)).parts:
        case [game] | ["content", game] if game in games:
            files = _game(workspace, game)
        case ["content", game, *inner] if inner:
            files = _inherited_file(workspace, game, "/".join(inner))
        case ["templates" | "schemas" as kind, *inner] if inner:
            files = _bundled_files(kind, "/".join(inner))
        case _:
            raise UsageError(
                f"`{name}` is no bundled game: {suggest(name, games)}\n"
                "For one file, give its path, starting with content/GAME/, templates/ or schemas/."
            )
    root = workspace.root
    if edited := [each for each in files if (root / each).exists() and not is_unedited(root, each)]:
        raise UsageError(
            f"Nothing was copied, as you have your own {listed(edited[:5])}. "
            "Move your files aside, copy again, and put your changes into the copies."
        )
    apply_changes(root, {**files, **editor_schemas(workspace, filter(None, files.values()))})
    return [each for each, content in files.items() if content is not None]


def _game(workspace: Workspace, game: str) -> Changes:
    """The game's content with its templates and schemas, as they only work together."""
    is_edition = bool(lineage(workspace, BUNDLED / "content" / game).folders[1:])
    files: dict[str, bytes | None] = {}
    for kind in ("content", "schemas", "templates"):
        for path in files_under(BUNDLED / kind / game):
            file = path.relative_to(BUNDLED).as_posix()
            files[file] = _content(path, file, is_edition) if kind == "content" else path.read_bytes()
    config = f"content/{game}/{GAME_FILE}"
    files[config] = (files[config] or b"") + _OWNED.encode()
    # The numbers that `init` wrote for an edition would otherwise be left over.
    own = (workspace.label(path) for path in files_under(workspace.content / game))
    return {file: None for file in own if is_unedited(workspace.root, file)} | files


def _inherited_file(workspace: Workspace, game: str, name: str) -> Changes:
    files, file = lineage(workspace, known_game(workspace, game)), f"content/{game}/{name}"
    if name == GAME_FILE:
        raise UsageError(f"Write the keys that you want to change in {file}, or copy a whole bundled game.")
    layers = files.find(name)
    if not (inherited := [path for path in layers if not path.is_relative_to(files.folders[0])]):
        names = [
            path.relative_to(each).as_posix() for each in files.folders[1:] for path in files_under(each)
        ]
        raise UsageError(f"`{game}` inherits no file `{name}`: {suggest(name, names)}")
    if len(inherited) == 1 or not name.lower().endswith(YAML_ENDINGS):
        return {file: _content(inherited[-1], file, is_edition=True)}
    # No one file says it all, so the parents' are merged, at the cost of their comments.
    del files.folders[0]
    document, faults = files.read(name, Shape(), Position(file))
    if has_errors(faults):
        raise ContentError(*faults)
    if document is None:
        raise UsageError(f"`{game}` inherits no file `{name}`, as its parent removes it.")
    return {file: yaml.safe_dump(document.data, sort_keys=False, allow_unicode=True).encode()}


def _bundled_files(kind: str, name: str) -> Changes:
    paths = {path.relative_to(BUNDLED / kind).as_posix(): path for path in files_under(BUNDLED / kind)}
    wanted = {each: path for each, path in paths.items() if f"{each}/".startswith(f"{name}/")}
    if not wanted:
        raise UsageError(f"There is no `{name}` among the bundled {kind}: {suggest(name, paths)}")
    return {f"{kind}/{each}": path.read_bytes() for each, path in wanted.items()}


def _content(path: Path, file: str, is_edition: bool) -> bytes:
    if path.suffix.lower() not in YAML_ENDINGS:
        return path.read_bytes()
    return relinked(file, read_text(path, file), is_edition).encode()
