"""The first release printed `:lock:` as typed, and read a .csv file as text. Its games still do both."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tablepack.migrate.plan import Plan
from tablepack.migrate.reading import Data, Reading
from tablepack.migrate.releases import FIRST_RELEASE, SECOND_RELEASE, written_by
from tablepack.model.config import GAME_FILE
from tablepack.model.document import Document
from tablepack.sources.game_files import lineage
from tablepack.sources.init_record import RECORD, is_as_recorded
from tablepack.workspace import files_under

_KEYS = {
    *("format", "title", "summary", "language", "extension", "stylesheet", "palette", "data", "axes"),
    *("audiences", "players", "start_here", "components"),
}
"""All that its game.yaml could hold."""


def keep_icon_names_as_typed(reading: Reading) -> None:
    def mend(key: str, document: Document) -> Document:
        return replace(document, data=document.data | {"icons": False}) if key == GAME_FILE else document

    if _is_of_first_release(reading.workspace.root, reading.game_files):
        reading.before_schema.append(mend)


def write_icons_setting(plan: Plan) -> None:
    """An upgraded workspace can no longer be dated, so a game that needs the setting gets it in writing."""
    for name, folder in plan.workspace.game_folders().items():
        is_replaced = b"extends:" in (plan.changes.get(f"content/{name}/{GAME_FILE}") or b"")
        is_older = _is_of_first_release(plan.workspace.root, lineage(plan.workspace, folder).game_files)
        if is_older and not is_replaced and re.search(r"(?<!\w):[a-z][a-z0-9-]*:(?!\w)", _text_in([folder])):
            plan.add_setting(name, "icons: false  # a word between colons prints as typed")


def read_csv_as_text(reading: Reading) -> None:
    """Rows cannot be printed whole, so an entry that is printed whole was certainly meant as text."""

    def is_text(name: str, entry: Any) -> bool:
        if (
            not isinstance(entry, dict)
            or "schema" in entry
            or not str(entry.get("file")).lower().endswith(".csv")
        ):
            return False
        whole = (
            rf"\$\{{ *{re.escape(name)} *\}}|\{{\{{-? *{re.escape(name)} *(\| *(markdown|inline)\b|-?\}}\}})"
        )
        return bool(re.search(whole, _text_in([*reading.folders, reading.workspace.root / "templates"])))

    def mend(key: str, document: Document) -> Document:
        entries = document.data.get("data") if key == GAME_FILE and isinstance(document.data, dict) else None
        if not isinstance(entries, dict):
            return document
        texts = {
            name: each | {"schema": "plain-sheet.json"}
            for name, each in entries.items()
            if is_text(name, each)
        }
        return replace(document, data=document.data | {"data": entries | texts})

    reading.before_schema.append(mend)


def _is_of_first_release(root: Path, game_files: Sequence[Data]) -> bool:
    """The workspace has no record but a file that only that release wrote, and the game has no later key."""
    if (root / RECORD).exists() or not game_files or not game_files[0] or game_files[0].keys() - _KEYS:
        return False
    components = game_files[0].get("components")
    if not isinstance(components, list) or any(
        isinstance(each, dict) and "layout" in each for each in components
    ):
        return False
    first, second = written_by(FIRST_RELEASE), written_by(SECOND_RELEASE)
    # Night Watch proves nothing: the second release's is the same once it is listed.
    its_own = (name for name in first if first[name] != second.get(name) and "night-watch" not in name)
    return any(is_as_recorded(root, name, first) for name in its_own)


def _text_in(folders: Sequence[Path]) -> str:
    endings = (".yaml", ".yml", ".md", ".txt", ".html")
    paths = (path for folder in folders for path in files_under(folder) if path.suffix.lower() in endings)
    return "\n".join(path.read_bytes().decode(errors="replace") for path in paths)
