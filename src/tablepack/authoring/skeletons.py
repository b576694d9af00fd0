"""The first files of a new game, edition or story."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from tablepack.authoring.editor_schemas import editor_schemas, relinked, schema_line
from tablepack.authoring.journal import apply_changes
from tablepack.authoring.starter_editions import starter_edition
from tablepack.check.workspace import known_game
from tablepack.diagnostics import ContentError, UsageError
from tablepack.load.game import load_game
from tablepack.model.config import GAME_FILE
from tablepack.sources.game_files import lineage
from tablepack.sources.text import read_text
from tablepack.wording import one_line, slug, suggest, titled
from tablepack.workspace import BUNDLED, Workspace

_EDITION = """{schema}
# Write only what differs. A file here merges over the file of the same name in {parent}.
# To start from one of those files: tablepack copy content/{name}/FILE
format: 1
extends: {parent}
title: __TITLE__
# logo: logo.svg  # in assets/
# palette: {{main: "#0b4f4a"}}
"""
_DRAFT = (
    "draft: true  # the preview shows a draft, and builds leave it out; delete this line when it is ready\n"
)


def new_game(workspace: Workspace, name: str, parent: str | None) -> Path:
    folder = workspace.content / _file_name(name)
    games = Workspace(BUNDLED).game_folders() | workspace.game_folders()
    if folder.exists():
        raise UsageError(f"{workspace.label(folder)} is there already. Choose another name.")
    if parent is not None and parent not in games:
        raise UsageError(f"There is no game `{parent}` to extend: {suggest(parent, games)}")
    if parent == folder.name:
        texts = {file: content.decode() for file, content in starter_edition(parent).items()}
    elif parent:
        line = schema_line(file := workspace.label(folder / GAME_FILE), "game.json", is_edition=True)
        texts = {file: _EDITION.format(schema=line, parent=parent, name=folder.name)}
    else:
        models = {workspace.label(folder / p.name): p for p in (BUNDLED / "templates/new-game").iterdir()}
        texts = {file: relinked(file, read_text(path, file)) for file, path in models.items()}
    _write(workspace, texts, name)
    return folder


def new_story(workspace: Workspace, game_id: str, axis: str, name: str) -> Path:
    """Start a story from the game's skeleton for that axis, or else from its first story."""
    game, faults = load_game(workspace, game_id, known_game(workspace, game_id))
    if game is None:
        raise ContentError(*faults)
    entries = {key: game.config.data.get(each.folder or "") for key, each in game.config.axes.items()}
    folders = {key: entry.folder for key, entry in entries.items() if entry and entry.folder}
    if axis not in folders:
        raise UsageError(f"`{game_id}` has no stories called `{axis}`: {suggest(axis, folders)}")
    files = lineage(workspace, game.folders[0])
    stories = files.in_folder(folders[axis])
    if (stem := _file_name(name)) in stories:
        raise UsageError(f"`{game_id}` has a {axis} called `{stem}` already. Choose another name.")
    owners = [*(folder.name for folder in game.folders), *filter(None, [game.config.extension])]
    skeletons = (game.workspace.find("templates", f"{owner}/new/{axis}.yaml") for owner in owners)
    if skeleton := next(filter(None, skeletons), None):
        text = read_text(skeleton, workspace.label(skeleton))
    else:
        models = [files.find(stories[each])[0] for each in map(str, game.axes[axis][:1])]
        text = "".join(read_text(model, workspace.label(model)) for model in models) or "title:\n"
        text = (
            re.sub(r"(?m)^title:.*\n(?: +.*\n)*", "title: __TITLE__\n", text + "\n" * (text[-1] != "\n"))
            + _DRAFT
        )
    path = game.folders[0] / folders[axis] / f"{stem}.yaml"
    _write(game.workspace, {workspace.label(path): relinked(workspace.label(path), text)}, name)
    return path


def _write(workspace: Workspace, texts: Mapping[str, str], name: str) -> None:
    files = {file: _with_title(text, name).encode() for file, text in texts.items()}
    apply_changes(workspace.root, files | editor_schemas(workspace, files.values()))


def _file_name(name: str) -> str:
    if not slug(name):
        raise UsageError(f"`{name}` has no letter or digit to name a file by.")
    return slug(name)


def _with_title(text: str, name: str) -> str:
    """A name such as `open-day` becomes Open day, and any other is taken as the title itself."""
    title = titled(name) if name == slug(name) else one_line(name).replace("${", "$${")
    quoted = title if re.fullmatch(r"\w[\w ]*", title) else json.dumps(title, ensure_ascii=False)
    return re.sub(r"""(["']?)__TITLE__\1""", lambda _: quoted, text)
