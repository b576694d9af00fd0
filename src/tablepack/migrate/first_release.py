"""The first release printed `:lock:` as typed, and read a .csv file as text. Its games still do both."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tablepack.migrate.plan import Plan
from tablepack.migrate.reading import Data, Reading
from tablepack.migrate.releases import is_of_first_release
from tablepack.model.config import GAME_FILE
from tablepack.model.document import Document, descendants
from tablepack.sources.game_files import lineage
from tablepack.workspace import files_under

_KEYS = {
    *("format", "title", "summary", "language", "extension", "stylesheet", "palette", "data", "axes"),
    *("audiences", "players", "start_here", "components"),
}
"""All that its game.yaml could hold."""
_ICON_NAME = re.compile(r"(?<!\w):[a-z][a-z0-9-]*:(?!\w)")


def keep_icon_names_as_typed(reading: Reading) -> None:
    def mend(key: str, document: Document) -> Document:
        return replace(document, data=document.data | {"icons": False}) if key == GAME_FILE else document

    if _is_its_game(reading.workspace.root, reading.game_files):
        reading.before_schema.append(mend)


def write_icons_setting(plan: Plan) -> None:
    """An upgraded workspace can no longer be dated, so a game that needs the setting gets it in writing."""
    for name, folder in plan.workspace.game_folders().items():
        is_replaced = b"extends:" in (plan.changes.get(f"content/{name}/{GAME_FILE}") or b"")
        is_older = _is_its_game(plan.workspace.root, lineage(plan.workspace, folder).game_files)
        if is_older and not is_replaced and _ICON_NAME.search(_text_in(files_under(folder))):
            plan.add_setting(name, "icons: false  # a word between colons prints as typed")


def read_csv_as_text(reading: Reading) -> None:
    """Rows cannot be printed whole, so an entry that is printed whole was certainly meant as text."""

    def mend(key: str, document: Document) -> Document:
        entries = document.data.get("data") if key == GAME_FILE and isinstance(document.data, dict) else None
        if not isinstance(entries, dict):
            return document
        texts = {
            name: entry | {"schema": "plain-sheet.json"}
            for name, entry in entries.items()
            if _is_plain_csv(entry) and _is_printed_whole(name, reading, document)
        }
        return replace(document, data=document.data | {"data": entries | texts})

    reading.before_schema.append(mend)


def _is_plain_csv(entry: Any) -> bool:
    is_plain = isinstance(entry, dict) and entry.keys() <= {"file", "audiences"}
    return is_plain and str(entry.get("file")).lower().endswith(".csv")


def _is_printed_whole(name: str, reading: Reading, game_file: Document) -> bool:
    """Whether the game's text has `${name}`, or one of its templates prints the variable as it stands."""
    if f"${{{name}}}" in _text_in(path for folder in reading.folders for path in files_under(folder)):
        return True
    named = (str(value) for path, value in descendants(game_file.data) if path[-1:] == ("template",))
    templates = filter(None, (reading.workspace.find("templates", each) for each in named))
    printing = rf"\{{\{{-? *{re.escape(name)} *(\| *(markdown|inline)\b|-?\}}\}})"
    return bool(re.search(printing, _text_in(templates)))


def _is_its_game(root: Path, game_files: Sequence[Data]) -> bool:
    """A game with a later key was written later, though its workspace has never been upgraded."""
    settings = game_files[0] if game_files else {}
    has_layout = any(path[:1] + path[2:] == ("components", "layout") for path, _ in descendants(settings))
    return bool(settings) and settings.keys() <= _KEYS and not has_layout and is_of_first_release(root)


def _text_in(paths: Iterable[Path]) -> str:
    texts = (path for path in paths if path.suffix.lower() in (".yaml", ".yml", ".md", ".txt", ".html"))
    return "\n".join(path.read_bytes().decode(errors="replace") for path in texts)
