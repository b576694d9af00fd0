"""Reading one game's files, and keeping count of which were read."""

import re
from collections.abc import Iterator
from pathlib import Path

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.model.config import GAME_FILE
from tablepack.model.document import Document
from tablepack.model.shape import Shape
from tablepack.sources.text import read_text, refuse_bad_name
from tablepack.sources.waivers import IN_MARKDOWN
from tablepack.sources.yaml_file import parse_yaml
from tablepack.wording import suggest
from tablepack.workspace import Workspace, composed, file_inside, is_litter

YAML_ENDINGS = (".yaml", ".yml")


class GameFiles:
    def __init__(self, workspace: Workspace, folder: Path) -> None:
        self._workspace = workspace
        self._folder = folder
        self._seen: set[Path] = set()

    def find(self, name: str) -> Path | None:
        """The named file; `.yaml` and `.yml` stand for each other."""
        stem, is_yaml = re.subn(r"\.ya?ml$", "", name)
        names = [name, *(stem + ending for ending in YAML_ENDINGS if is_yaml)]
        return next(filter(None, (file_inside(self._folder, each) for each in names)), None)

    def require(self, name: str, asked_at: Position) -> Path:
        if path := self.find(name):
            return path
        others = [path.relative_to(self._folder).as_posix() for path in self._all()]
        hint = suggest(name, others) if others else "create it"
        if name == GAME_FILE:
            hint = "each folder in content/ is a game: add a game.yaml, or move the folder out"
        message = f"there is no file `{name}` inside {self._workspace.label(self._folder)}/"
        raise ContentError(Diagnostic("missing-file", message, asked_at, hint))

    def in_folder(self, name: str, asked_at: Position) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path in self._all():
            if path.parent == self._folder / name and path.suffix.lower() in YAML_ENDINGS:
                found.setdefault(composed(path.stem), path)
        if not found:
            message = f"there are no YAML files in {self._workspace.label(self._folder / name)}/"
            raise ContentError(Diagnostic("missing-file", message, asked_at, "add one, or mend the name"))
        return found

    def read(self, path: Path, shape: Shape) -> tuple[Document, list[Diagnostic]]:
        self._seen.add(path.resolve())
        file = self._workspace.label(path)
        refuse_bad_name(file)
        if not path.resolve().is_relative_to(self._folder.resolve()):
            message = "this is a link to a file outside the game's folder"
            raise ContentError(Diagnostic("unreadable", message, Position(file), "copy the file here"))
        text = read_text(path, file)
        if path.suffix.lower() in YAML_ENDINGS:
            return parse_yaml(text, file, shape)
        return Document(IN_MARKDOWN.sub("", text), {(): Position(file)}, {}, {file: text}, shape), []

    def unread(self) -> Iterator[Diagnostic]:
        for path in self._all():
            first = path.relative_to(self._folder).parts[0]
            if path.resolve() not in self._seen and first != "assets" and path.stem.upper() != "README":
                yield Diagnostic(
                    "unread-file",
                    "nothing reads this file, so none of it is printed",
                    Position(self._workspace.label(path)),
                    "name it in game.yaml under `data` or as a component's `source`, or delete it",
                    "warning",
                )

    def _all(self) -> list[Path]:
        return [
            path
            for path in sorted(self._folder.rglob("*"))
            if path.is_file()
            and not any(is_litter(Path(part)) for part in path.relative_to(self._folder).parts)
        ]
