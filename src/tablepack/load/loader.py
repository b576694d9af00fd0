"""Reading the files that game.yaml names, each held to its schema and marked with its secrets."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath
from tablepack.load.borrowed_parts import BorrowedPart, borrowed_parts
from tablepack.load.layouts import with_layouts
from tablepack.load.limited import allowing_only, with_limited_texts
from tablepack.load.marks import Mark, marks_of, schema_marks
from tablepack.load.secrets import Secret, missed_fields, with_secrets
from tablepack.migrate.reading import mended
from tablepack.migrate.steps import migration_for
from tablepack.model.config import GAME_FILE, DataEntry, GameConfig, ReadingEntry, game_config
from tablepack.model.document import Document, Text
from tablepack.model.shape import MARK, Schema, Shape
from tablepack.schema.conformance import validated
from tablepack.schema.loading import Schemas
from tablepack.schema.secrecy import marks_in
from tablepack.sources.game_files import GameFiles
from tablepack.sources.merge import gathered
from tablepack.wording import suggest
from tablepack.workspace import BUNDLED, Workspace

FORMAT = 1


class Loader:
    def __init__(self, workspace: Workspace, files: GameFiles, wanted_drafts: Collection[str]) -> None:
        self.workspace, self._wanted_drafts = workspace, wanted_drafts
        self.files = files
        self.documents: dict[str, Document] = {}
        self.drafts: dict[str, list[str]] = {}
        self.invalid: set[str] = set()
        self.diagnostics: list[Diagnostic] = []
        self._files: dict[str, dict[str | None, list[Path]]] = {}
        """Behind each document, or each part of one."""
        self._secrets: list[Secret] = []
        self._marks: list[Mark] = []
        self._borrowed: list[BorrowedPart] = []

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
        start = Position(self.workspace.label(self.files.folders[0] / GAME_FILE))
        # Always our own schema: a workspace's copy is for editors, and may date from an older release.
        schema = Schemas(Workspace(BUNDLED)).load("game.json", start)
        self.files.inherit(Shape([schema]))
        self.migration = migration_for(self.workspace, self.files.folders, self.files.game_files)
        self.workspace = self.migration.workspace
        self.schemas = Schemas(self.workspace)
        self.documents[GAME_FILE] = document = self._read_file(GAME_FILE, GAME_FILE, schema, start)
        if self.invalid:
            return None
        config = game_config(with_layouts(document, self.schemas))
        if self.files.folders[1:]:  # an edition is often a client's, so no parent may publish it
            config = replace(config, listed=self.files.game_files[0].get("listed") is True)
        self._marks = marks_of(config, document, self._inherited_marks(), self._is_own)
        self._borrowed = list(borrowed_parts(config, document, self.schemas))
        self._has_extension = config.extension is not None
        return config

    def _inherited_marks(self) -> list[Mark]:
        if not self.files.folders[1:]:
            return []
        parent = Loader(self.workspace, GameFiles(self.workspace, self.files.folders[1]), ())
        if (config := parent.read_config()) is None:
            raise ContentError(*parent.diagnostics)
        return [*parent._marks, *schema_marks(config, parent.documents[GAME_FILE], self.schemas)]

    def _is_own(self, path: DataPath) -> bool:
        return self.position(path).file.startswith(f"{self.workspace.label(self.files.folders[0])}/")

    def read_data(self, config: GameConfig) -> tuple[str, ...]:
        rules = DataEntry(file=Text("rules.yaml"), path=(GAME_FILE,))
        entries = {**({"rules": rules} if self.files.find("rules.yaml") else {}), **config.data}
        for name, entry in entries.items():
            with self.reading(name):
                self.documents[name] = self._read_entry(name, entry)
                self._check_secret_fields(name, name, entry)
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
                    schema = self.schemas.load(entry.schema, position) if entry.schema else {}
                    each = tuple(entry.each.split(".")[1:]) if entry.kind == "deck" else None
                    self.documents[key] = self._read_file(key, entry.source, schema, position, each)
                    self._check_secret_fields(key, f"{entry.id}.source", entry)
        return sources

    def find_templates(self, config: GameConfig) -> None:
        for name in filter(None, [config.stylesheet, *(entry.template for entry in config.components)]):
            if self.workspace.find("templates", name) is None:
                hint = suggest(name, self.workspace.names("templates", Path(name).suffix))
                message = f"there is no `{name}` in templates/"
                self.diagnostics.append(Diagnostic("missing-file", message, self.position(name.path), hint))

    def documents_with_secrets(self) -> dict[str, Document]:
        secrets = self._secrets + [
            Secret(path, mark.schema)
            for mark in self._marks
            for path in self.files.find(mark.place) or [each / mark.place for each in self.files.folders]
        ]
        return {key: with_secrets(each, self._files[key], secrets) for key, each in self.documents.items()}

    def _check_secret_fields(self, key: str, reader: str, entry: ReadingEntry) -> None:
        inherited = {mark.field for mark in self._marks if mark.field and mark.reader == reader}
        if key not in self.invalid:
            document, game_file = self.documents[key], self.documents[GAME_FILE]
            self.diagnostics += missed_fields(document, entry.secret_fields, inherited, game_file)

    def _read_entry(self, name: str, entry: DataEntry) -> Document:
        position = self.position(entry.path)
        own = self.schemas.load(entry.schema, position) if entry.schema else {}

        def schema_of(file: str | None) -> Schema:
            parts = [
                each.schema for each in self._borrowed if each.entry == name and each.file in (None, file)
            ]
            return {"allOf": [own, *parts]} if parts else own

        schema = schema_of(None)
        if entry.file and not entry.folder:
            return self._read_file(name, entry.file, schema, position)
        if entry.file or not entry.folder:
            message = f"`{name}` needs either a `file` or a `folder`"
            raise ContentError(Diagnostic("missing-key", message, position, "give just one of them"))
        parts, may_be_draft = {}, "draft" not in Shape([schema]).fields
        self._files[name] = {}
        for stem, file in self.files.in_folder(entry.folder).items():
            with self.reading(name):
                if may_be_draft and self.files.is_draft(file):
                    self.drafts.setdefault(name, []).append(stem)
                    if stem not in self._wanted_drafts:
                        continue
                if document := self._read(name, stem, file, schema_of(stem), position, None):
                    parts[stem] = document
        if not parts and name not in self.invalid:
            message = f"there are no finished YAML files in {entry.folder}/"
            raise ContentError(Diagnostic("missing-file", message, position, "add one, or mend the name"))
        # The folder's own mark hides the names of its files too.
        hidden = [mark.schema for mark in self._marks if mark.place == entry.folder and MARK in mark.schema]
        added = [{"properties": {stem: each}} for stem in parts for each in parts[stem].shape.schemas[1:]]
        added += [{"properties": {p.file: p.schema}} for p in self._borrowed if p.entry == name and p.file]
        shape = Shape([{"additionalProperties": schema}, *hidden, *added])  # a migration may have added marks
        return replace(gathered(parts, position), shape=shape)

    def _read_file(
        self, key: str, name: str, schema: Schema, asked_at: Position, records_under: DataPath | None = None
    ) -> Document:
        if document := self._read(key, None, name, schema, asked_at, records_under):
            return document
        message, hint = f"`{name}` is removed, but game.yaml still names it", "remove that entry too"
        raise ContentError(Diagnostic("missing-file", message, asked_at, hint))

    def _read(
        self,
        key: str,
        part: str | None,
        name: str,
        schema: Schema,
        asked_at: Position,
        under: DataPath | None,
    ) -> Document | None:
        shape, paths = Shape([schema]), self.files.find(name)
        self._files.setdefault(key, {})[part] = paths
        self._secrets += [Secret(path, schema) for path in paths if marks_in(schema)]
        document, faults = self.files.read(
            name, shape, asked_at, _only_list(shape) if under is None else under
        )
        self.diagnostics += faults
        if document is None:
            return None
        if key == GAME_FILE:
            _refuse_newer_format(document)
        document = mended(self.migration.before_schema, key, document)
        # Declaring a field secret is enough to give it a place in any layout's records.
        extra_keys = {*(mark.field for mark in self._marks if mark.field), *(["draft"] if part else [])}
        extra_keys |= {"id"} if any(each.entry == key for each in self._borrowed) else set()
        document, misfits = validated(with_limited_texts(document), schema, extra_keys)
        if key != GAME_FILE:
            misfits = allowing_only(misfits, document, self._has_extension)
        self.diagnostics += misfits
        # An extra key harms nothing that reads the data, so the later checks can still run.
        if any(misfit.code != "unknown-key" for misfit in misfits):
            self.invalid.add(key)
            return document
        return mended(self.migration.after_schema, key, document)


def _only_list(shape: Shape) -> DataPath:
    """The list that a spreadsheet stands for, where the schema wants a mapping."""
    return tuple(key for keys in shape.all("required") for key in keys if "array" in shape.child(key).types)[
        :1
    ]


def _refuse_newer_format(document: Document) -> None:
    found = document.data.get("format") if isinstance(document.data, dict) else None
    if isinstance(found, int) and found > FORMAT:
        message = (
            f"this game is in format {found}, which is newer than this tablepack reads (format {FORMAT})"
        )
        raise ContentError(
            Diagnostic("newer-format", message, document.position(("format",)), "upgrade tablepack")
        )
