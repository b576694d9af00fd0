"""A game's folder to a `Game`, reporting every fault on the way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath, Extension
from tablepack.load.axes import read_axes
from tablepack.load.installed import installed_extension
from tablepack.load.layouts import with_layouts
from tablepack.model.config import GAME_FILE, DataEntry, GameConfig, game_config
from tablepack.model.document import Document, Text
from tablepack.model.game import Game
from tablepack.model.shape import MARK, Schema, Shape
from tablepack.schema.conformance import validated
from tablepack.schema.loading import Schemas
from tablepack.schema.secrecy import marks_in
from tablepack.sources.game_files import GameFiles
from tablepack.sources.merge import gathered
from tablepack.wording import suggest
from tablepack.workspace import BUNDLED, Workspace

FORMAT = 1


def load_game(workspace: Workspace, game_id: str, folder: Path) -> tuple[Game | None, list[Diagnostic]]:
    """The game is None if game.yaml is too broken to say what else to read."""
    loader, config, extension = _Loader(workspace, folder), None, Extension()
    with loader.reading(GAME_FILE):
        config = loader.read_config()
    if config is None:
        return None, loader.diagnostics
    entries, sources = loader.read_data(config), loader.read_sources(config)
    loader.share_secrets()
    loader.find_templates(config)
    with loader.reading("extension"):
        extension = installed_extension(config.extension, loader.position((GAME_FILE, "extension")))
    game = Game(
        game_id, folder, config, loader.documents, entries, sources, frozenset(loader.invalid), {}, extension
    )
    axes, faults = read_axes(game)
    unread = [] if loader.invalid else loader.files.unread()
    return replace(game, axes=axes), [*loader.diagnostics, *faults, *unread]


class _Loader:
    def __init__(self, workspace: Workspace, folder: Path) -> None:
        self.workspace, self.folder = workspace, folder
        self.files, self.schemas = GameFiles(workspace, folder), Schemas(workspace)
        self.documents: dict[str, Document] = {}
        self.invalid: set[str] = set()
        self.diagnostics: list[Diagnostic] = []
        self._places: dict[DataPath, Path] = {}
        """The file behind each document, or each part of one."""
        self._secrets: list[tuple[Path, Schema]] = []
        """Each file or folder that is read under a schema with secrets."""

    @contextmanager
    def reading(self, key: str) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.diagnostics += error.diagnostics
            self.invalid.add(key)

    def position(self, path: DataPath) -> Position:
        return self.documents[GAME_FILE].position(path[1:])

    def read_config(self) -> GameConfig | None:
        start = Position(self.workspace.label(self.folder / GAME_FILE))
        # Always our own schema: a workspace's copy is for editors, and may date from an older release.
        schema = Schemas(Workspace(BUNDLED)).load("game.json", start)
        document = self.documents[GAME_FILE] = self._read(
            self.files.require(GAME_FILE, start), schema, GAME_FILE
        )
        return None if self.invalid else game_config(with_layouts(document, self.schemas))

    def read_data(self, config: GameConfig) -> tuple[str, ...]:
        rules = DataEntry(file=Text("rules.yaml"), path=(GAME_FILE,))
        entries = {**({"rules": rules} if self.files.find("rules.yaml") else {}), **config.data}
        for name, entry in entries.items():
            with self.reading(name):
                self.documents[name] = self._read_entry(name, entry)
        return tuple(name for name in entries if name in self.documents)

    def read_sources(self, config: GameConfig) -> dict[DataPath, str]:
        sources: dict[DataPath, str] = {}
        for entry in config.components:
            if entry.source is not None:
                key, position = f"{entry.id}.source", self.position(entry.source.path)
                while key in sources.values():  # components for different variants may share an id
                    key += "+"
                sources[entry.path] = key
                with self.reading(key):
                    name = entry.schema or (None if entry.template else f"plain-{entry.kind}.json")
                    schema = self.schemas.load(name, position) if name else {}
                    self.documents[key] = self._read(self.files.require(entry.source, position), schema, key)
        return sources

    def find_templates(self, config: GameConfig) -> None:
        for name in filter(None, [config.stylesheet, *(entry.template for entry in config.components)]):
            if self.workspace.find("templates", name) is None:
                hint = suggest(name, self.workspace.names("templates", Path(name).suffix))
                message = f"there is no `{name}` in templates/"
                self.diagnostics.append(Diagnostic("missing-file", message, self.position(name.path), hint))

    def share_secrets(self) -> None:
        """Secrecy belongs to the file, under whichever name it is read."""
        for (key, *stem), file in self._places.items():
            for path, schema in self._secrets if key in self.documents else ():
                # Some file systems ignore letter case.
                if Path(str(file.resolve()).casefold()).is_relative_to(str(path.resolve()).casefold()):
                    document = self.documents[str(key)]
                    shape = Shape(
                        [*document.shape.schemas, {"properties": {stem[0]: schema}} if stem else schema]
                    )
                    self.documents[str(key)] = replace(document, shape=shape)

    def _read_entry(self, name: str, entry: DataEntry) -> Document:
        position = self.position(entry.path)
        schema = self.schemas.load(entry.schema, position) if entry.schema else {}
        if entry.audiences is not None:
            schema = {"allOf": [schema], MARK: entry.audiences}
        if entry.file and not entry.folder:
            return self._read(self.files.require(entry.file, position), schema, name)
        if entry.file or not entry.folder:
            message = f"`{name}` needs either a `file` or a `folder`"
            raise ContentError(Diagnostic("missing-key", message, position, "give just one of them"))
        if entry.audiences is not None:
            self._secrets.append((self.folder / entry.folder, {MARK: entry.audiences}))
        parts = {}
        for stem, path in self.files.in_folder(entry.folder, position).items():
            with self.reading(name):
                parts[stem] = self._read(path, schema, name, stem)
        return replace(gathered(parts, position), shape=Shape([{"additionalProperties": schema}]))

    def _read(self, path: Path, schema: Schema, key: str, *within: str) -> Document:
        self._places[key, *within] = path
        self._secrets += [(path, schema)] if marks_in(schema) else []
        document, faults = self.files.read(path, Shape([schema]))
        if key == GAME_FILE:
            _refuse_newer_format(document)
        document, misfits = validated(document, schema)
        self.diagnostics += faults + misfits
        # An extra key harms nothing that reads the data, so the later checks can still run.
        if any(misfit.code != "unknown-key" for misfit in misfits):
            self.invalid.add(key)
        return document


def _refuse_newer_format(document: Document) -> None:
    found = document.data.get("format") if isinstance(document.data, dict) else None
    if isinstance(found, int) and found > FORMAT:
        message = (
            f"this game is in format {found}, which is newer than this tablepack reads (format {FORMAT})"
        )
        raise ContentError(
            Diagnostic("newer-format", message, document.position(("format",)), "upgrade tablepack")
        )
