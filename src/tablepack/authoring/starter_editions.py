"""A bundled game as a workspace first has it: an edition of the same name, with its numbers ready to edit."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml

from tablepack.authoring.editor_schemas import schema_line
from tablepack.diagnostics import ContentError
from tablepack.load.game import load_game
from tablepack.model.config import GAME_FILE
from tablepack.model.document import Document, descendants
from tablepack.workspace import BUNDLED, Workspace

_GAME = """{schema}
# This folder holds only what differs from the bundled game, so that game's fixes keep arriving.
# To change one of its files, copy it here: tablepack copy content/{name}/FILE
# For a client, make another edition: tablepack new game CLIENT --extends {name}
format: 1
extends: {name}
listed: {listed}  # whether it goes on the download site and into a release
"""
_RULES = "# These numbers take the place of the bundled game's. Delete one to follow that game again.\n"


@cache  # `upgrade` asks more than once, and each answer loads a whole game
def starter_edition(name: str) -> Mapping[str, bytes]:
    """Give the edition's files, by their names in the workspace."""
    game, faults = load_game(Workspace(BUNDLED), name, BUNDLED / "content" / name)
    if game is None:
        raise ContentError(*faults)
    file, listed = f"content/{name}/{GAME_FILE}", str(game.config.listed).lower()
    files = {file: _GAME.format(schema=schema_line(file, "game.json", True), name=name, listed=listed)}
    if "rules" in game.entries:
        entry = game.config.data.get("rules")
        file = f"content/{name}/{entry.file if entry else 'rules.yaml'}"
        first_line = f"{schema_line(file, entry.schema, True)}\n" if entry and entry.schema else ""
        files[file] = first_line + _RULES + _rule_numbers(game.documents["rules"])
    return {file: text.encode() for file, text in files.items()}


def _rule_numbers(rules: Document) -> str:
    """Each rule that has numbers, under what its schema says of it."""
    paragraphs = []
    for key, numbers in _numbers_in(rules.data).items():
        about = "".join(f"# {text}\n" for text in rules.shape.child(key).all("description")[:1])
        style = None if isinstance(numbers, dict | list) else False  # None keeps the innermost on one line
        paragraphs.append(
            f"\n{about}{yaml.safe_dump({key: numbers}, default_flow_style=style, sort_keys=False)}"
        )
    return "".join(paragraphs)


def _numbers_in(mapping: dict[str, Any]) -> dict[str, Any]:
    """A list cannot be changed in part, so it is taken only if it holds nothing but numbers."""
    found: dict[str, Any] = {}
    for key, value in mapping.items():
        if isinstance(value, dict):
            found |= {key: inner} if (inner := _numbers_in(value)) else {}
        elif value != [] and all(type(each) in (int, float, list, dict) for _, each in descendants(value)):
            found[key] = value
    return found
