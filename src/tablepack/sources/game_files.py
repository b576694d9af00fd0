"""Reading one game's files, each merged over its parent's, and keeping count of which were read."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath
from tablepack.model.config import GAME_FILE
from tablepack.model.document import Change, Document
from tablepack.model.shape import Shape
from tablepack.sources.catalogue import LOCALES
from tablepack.sources.drafts import stated_draft
from tablepack.sources.merge import merged, quoted
from tablepack.sources.merge_words import is_removal
from tablepack.sources.spreadsheets.csv_file import csv_grid
from tablepack.sources.spreadsheets.grid import refusal
from tablepack.sources.spreadsheets.records import records_of
from tablepack.sources.spreadsheets.workbook import workbook_grid
from tablepack.sources.text import CSV_ENDINGS, is_code_page, read_bytes, read_text, refuse_bad_name
from tablepack.sources.waivers import IN_MARKDOWN
from tablepack.sources.yaml_file import parse_yaml
from tablepack.wording import suggest
from tablepack.workspace import BUNDLED, Workspace, composed, file_inside, files_under

YAML_ENDINGS = (".yaml", ".yml")
WORDING_FILE = "wording.yaml"
_SHEET = re.compile(r"(?i)(?<=\.xlsx)#")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".xlsm", ".ods", ".fods", ".numbers")


class GameFiles:
    def __init__(self, workspace: Workspace, folder: Path, without: Change | None = None) -> None:
        self._workspace, self._without = workspace, without
        self.changes: list[Change] = []
        self.folders = [folder]
        """The game's own, then its parent's, and so on."""
        self.game_files: list[dict[str, Any]] = []
        """Each folder's game.yaml, as typed."""
        self._code_pages: dict[Path, str] = {}
        """A folder's `encoding` is not inherited, as an edition may be saved on another computer."""
        self._seen: set[Path] = set()

    @property
    def is_namesake(self) -> bool:
        """Whether this is an edition of the bundled game of the same name."""
        return self.folders[1:2] == [BUNDLED / "content" / self.folders[0].name]

    def inherit(self, shape: Shape) -> None:
        """Follow `extends` from each game.yaml to the next."""
        while paths := self._in(self.folders[-1], GAME_FILE):
            document = self._read_one(paths[0], "", shape, ())[0]
            typed = document.data if isinstance(document.data, dict) else {}
            self.game_files.append(typed)
            if isinstance(page := typed.get("encoding"), str):
                if not is_code_page(page):
                    message, hint = f"there is no code page `{page}`", "name one such as `windows-1252`"
                    raise ContentError(
                        Diagnostic("encoding", message, document.position(("encoding",)), hint)
                    )
                self._code_pages[self.folders[-1]] = page
            if not isinstance(name := typed.get("extends"), str):
                return
            # A bundled game's parent is bundled too, and so is a parent of the game's own name.
            beside = Workspace(self.folders[-1].parents[1]).game_folders()
            games = Workspace(BUNDLED).game_folders()
            games |= {key: at for key, at in beside.items() if at != self.folders[-1] or key not in games}
            if name not in games or games[name] in self.folders:
                message = (
                    f"`{name}` leads back to this game" if name in games else f"there is no game `{name}`"
                )
                hint = "extend another game, or rename this folder" if name in games else suggest(name, games)
                raise ContentError(Diagnostic("bad-edition", message, document.position(("extends",)), hint))
            self.folders.append(games[name])

    def find(self, name: str) -> list[Path]:
        """The named file in each folder that has it, the eldest first."""
        return [path for folder in reversed(self.folders) for path in self._in(folder, _SHEET.split(name)[0])]

    def in_folder(self, name: str) -> dict[str, str]:
        """The name of each YAML file, by its stem."""
        paths = [
            path for folder in self.folders for path in files_under(folder) if path.parent == folder / name
        ]
        found = {composed(p.stem): f"{name}/{p.name}" for p in paths if p.suffix.lower() in YAML_ENDINGS}
        return dict(sorted(found.items(), key=lambda item: item[1]))

    def is_draft(self, name: str) -> bool:
        """An edition's word on it overrules its parent's."""
        paths = self.find(name)
        self._seen.update(path.resolve() for path in paths)
        stated = (stated_draft(path, self._workspace.label(path)) for path in reversed(paths))
        return next((each for each in stated if each is not None), False)

    def read(
        self, name: str, shape: Shape, asked_at: Position, records_under: DataPath = ()
    ) -> tuple[Document | None, list[Diagnostic]]:
        """None if an edition has removed the file."""
        document, faults = None, []
        for path in self.find(name) or self._missing(name, asked_at):
            layer, found = self._read_one(path, "".join(_SHEET.split(name)[1:]), shape, records_under)
            if not path.is_relative_to(self.folders[-1]):
                self.changes.append(Change(layer.position(()), (), layer, document and document.data))
            if self._without and self._without.position.file == layer.position(()).file:
                if (undone := self._without.undone()) is None:
                    continue
                layer = undone
            if self.folders[1:] and is_removal(layer.data) and len(layer.data) == 1:
                if document is None:
                    message, hint = "the parent game has no file of this name to remove", "delete this file"
                    found.append(Diagnostic("stale-override", message, layer.position(()), hint))
                document = None
            elif document is None:
                if not path.is_relative_to(self.folders[-1]):
                    self._refuse_fragment(name, layer)
                document = layer
            else:
                document, stale = merged(document, layer)
                found += stale
            faults += found
        return document, faults

    def unread(self) -> Iterator[Diagnostic]:
        for path in files_under(self.folders[0]):
            first = path.relative_to(self.folders[0]).parts[0]
            if (
                path.resolve() not in self._seen
                and first not in ("assets", LOCALES, WORDING_FILE)
                and path.stem.upper() != "README"
            ):
                yield Diagnostic(
                    "unread-file",
                    "nothing reads this file, so none of it is printed",
                    Position(self._workspace.label(path)),
                    "name it in game.yaml under `data` or as a component's `source`, or delete it",
                    "warning",
                )

    def _refuse_fragment(self, name: str, layer: Document) -> None:
        """A file that lacks most of what it needs was meant to merge over one of the parent's."""
        keys = set(layer.data) if isinstance(layer.data, dict) else layer.shape.required
        if len(lacking := layer.shape.required - keys) > max(len(keys), 2):
            message = f"the parent game has no `{name}`, and a new one needs {quoted(lacking)}"
            others = set(self.in_folder(name.rpartition("/")[0]).values()) - {name}
            hint = suggest(name, sorted(others))
            raise ContentError(Diagnostic("stale-override", message, layer.position(()), hint))

    def _in(self, folder: Path, name: str) -> list[Path]:
        """`.yaml` and `.yml` stand for each other."""
        stem, is_yaml = re.subn(r"\.ya?ml$", "", name)
        for each in [name, *(stem + ending for ending in YAML_ENDINGS if is_yaml)]:
            if path := file_inside(folder, each):
                return [path]
            if (folder / each).is_symlink() and (folder / each).is_file():
                raise ContentError(
                    Diagnostic(
                        "unreadable",
                        "this is a link to a file outside the game's folder",
                        Position(self._workspace.label(folder / each)),
                        "copy the file here",
                    )
                )
        return []

    def _missing(self, name: str, asked_at: Position) -> list[Path]:
        others = [
            path.relative_to(folder).as_posix() for folder in self.folders for path in files_under(folder)
        ]
        hint = suggest(name, others) if others else "create it"
        if name == GAME_FILE:
            hint = "each folder in content/ is a game: add a game.yaml, or move the folder out"
        message = f"there is no file `{name}` inside {self._workspace.label(self.folders[0])}/"
        raise ContentError(Diagnostic("missing-file", message, asked_at, hint))

    def _read_one(
        self, path: Path, sheet: str, shape: Shape, under: DataPath
    ) -> tuple[Document, list[Diagnostic]]:
        self._seen.add(path.resolve())
        refuse_bad_name(file := self._workspace.label(path))
        ending = path.suffix.lower()
        if ending in _OTHER_WORKBOOKS:
            message = f"a {path.suffix} file cannot be read"
            raise ContentError(refusal(message, Position(file), "save it as .xlsx or CSV"))
        if ending == ".xlsx":
            grid = workbook_grid(read_bytes(path, file, limits.WORKBOOK_BYTES), file, sheet)
            return records_of(grid, file, shape, under), []
        code_page = next((page for at, page in self._code_pages.items() if path.is_relative_to(at)), None)
        text = read_text(path, file, code_page)
        if ending in CSV_ENDINGS and shape.types != {"string"}:
            return records_of(csv_grid(text, file), file, shape, under), []
        if ending in YAML_ENDINGS:
            return parse_yaml(text, file, shape)
        return Document(IN_MARKDOWN.sub("", text), {(): Position(file)}, {}, {file: text}, shape), []


def lineage(workspace: Workspace, folder: Path) -> GameFiles:
    """A game's folders and their game.yaml files, as far as they can be followed. No fault is reported."""
    files = GameFiles(workspace, folder)
    with suppress(ContentError):
        files.inherit(Shape())
    return files
