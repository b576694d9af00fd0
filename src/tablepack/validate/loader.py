"""A game's folder to a `Game`, reporting every fault on the way."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath, Extension
from tablepack.game import MANIFEST, Document, Game, source_key
from tablepack.shape import MARK, Schema, Shape
from tablepack.validate.axes import read_axes
from tablepack.validate.conformance import conformance
from tablepack.validate.files import GameFiles
from tablepack.validate.schemas import Schemas
from tablepack.validate.secrecy import marks_in
from tablepack.wording import suggest
from tablepack.workspace import BUNDLED, Workspace

FORMAT = 1


def load_game(workspace: Workspace, game_id: str, folder: Path) -> tuple[Game | None, list[Diagnostic]]:
    """The game is None if game.yaml is too broken to say what else to read."""
    loader = _Loader(workspace, folder)
    with loader.reading(MANIFEST):
        loader.read_manifest()
    if loader.unsound:
        return None, loader.diagnostics
    manifest = loader.documents[MANIFEST,]
    loader.read_data(manifest)
    loader.read_sources(manifest)
    loader.share_secrets()
    extension = Extension()
    with loader.reading("extension"):
        extension = _extension(manifest)
    axes, faults = read_axes(manifest, loader.tree, loader.unsound)
    if not loader.unsound:
        faults += loader.files.unread()
    game = Game(
        game_id,
        folder,
        loader.tree,
        loader.shapes,
        loader.documents,
        axes,
        extension,
        frozenset(loader.unsound),
    )
    return game, loader.diagnostics + faults


class _Loader:
    def __init__(self, workspace: Workspace, folder: Path) -> None:
        self.folder = folder
        self.files = GameFiles(workspace, folder)
        self.schemas = Schemas(workspace)
        self.start = Position(workspace.label(folder / MANIFEST))
        self.tree: dict[str, Any] = {}
        self.shapes: dict[str, Shape] = {}
        self.documents: dict[DataPath, Document] = {}
        self.origins: dict[DataPath, Path] = {}
        self.marks: list[tuple[Path, Schema]] = []
        """Each file or folder, with a schema that it is read under."""
        self.unsound: set[str] = set()
        self.diagnostics: list[Diagnostic] = []

    @contextmanager
    def reading(self, key: str) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.diagnostics += error.diagnostics
            self.unsound.add(key)

    def read(self, path: Path, schema: Schema, at: DataPath) -> Any:
        self.origins[at] = path
        self.marks.append((path, schema))
        document, faults = self.files.read(path, schema)
        if at == (MANIFEST,):
            _refuse_newer_format(document)
        misfits = list(conformance(document, schema))
        self.documents[at] = document
        self.diagnostics += faults + misfits
        # An extra key harms nothing that reads the data, so the later checks can still run.
        if any(misfit.code != "unknown-key" for misfit in misfits):
            self.unsound.add(str(at[0]))
        return document.data

    def read_file(self, key: str, name: str, schema: Schema, asked_at: Position) -> None:
        self.shapes[key] = Shape([schema])
        self.tree[key] = self.read(self.files.require(name, asked_at), schema, (key,))

    def read_manifest(self) -> None:
        # Always our own schema: a workspace's copy is for editors, and may date from an older release.
        schema = Schemas(Workspace(BUNDLED)).load("game.json", self.start)
        self.read_file(MANIFEST, MANIFEST, schema, self.start)
        for index, component in enumerate([] if self.unsound else self.tree[MANIFEST]["components"]):
            position = self.documents[MANIFEST,].position(("components", index, "layout"))
            if layout := component.get("layout"):
                files = {"schema": f"kit/{layout}.json", "template": f"kit/{layout}.html"}
                defaults = self.schemas.load(files["schema"], position)["x-component"]
                component.update(files | defaults | component)
            if "kind" not in component:
                message, hint = (
                    f"`{component['id']}` has no `kind`",
                    "add `kind: deck`, `kind: sheet` or a `layout`",
                )
                raise ContentError(Diagnostic("missing-key", message, position, hint))

    def read_data(self, manifest: Document) -> None:
        implied = {"rules": {"file": "rules.yaml"}} if self.files.find("rules.yaml") else {}
        for name, entry in (implied | manifest.data["data"]).items():
            position = manifest.position(("data", name))
            with self.reading(name):
                schema = self.schemas.load(entry["schema"], position) if "schema" in entry else {}
                if "audiences" in entry:
                    schema = {"allOf": [schema], MARK: entry["audiences"]}
                if ("file" in entry) == ("folder" in entry):
                    message = f"`{name}` needs either a `file` or a `folder`"
                    raise ContentError(Diagnostic("missing-key", message, position, "give just one of them"))
                if "file" in entry:
                    self.read_file(name, entry["file"], schema, position)
                    continue
                self.shapes[name] = Shape([{"additionalProperties": schema}])
                self.tree[name] = {}
                if "audiences" in entry:
                    self.marks.append((self.folder / entry["folder"], {MARK: entry["audiences"]}))
                for stem, path in self.files.in_folder(entry["folder"], position).items():
                    with self.reading(name):
                        self.tree[name][stem] = self.read(path, schema, (name, stem))

    def read_sources(self, manifest: Document) -> None:
        for index, component in enumerate(manifest.data["components"]):
            if "source" in component:
                position = manifest.position(("components", index, "source"))
                key = source_key(component["id"])
                plain = None if "template" in component else f"plain-{component['kind']}.json"
                with self.reading(key):
                    name = component.get("schema", plain)
                    schema = self.schemas.load(name, position) if name else {}
                    self.read_file(key, component["source"], schema, position)

    def share_secrets(self) -> None:
        """Secrecy belongs to the file, under whichever name it is read."""
        marks = [(path.resolve(), schema) for path, schema in self.marks if marks_in(schema)]
        for at, origin in self.origins.items():
            for path, schema in marks:
                # Some file systems ignore letter case.
                if Path(str(origin.resolve()).casefold()).is_relative_to(str(path).casefold()):
                    extra = {"properties": {at[1]: schema}} if at[1:] else schema
                    self.shapes[str(at[0])] = Shape([*self.shapes[str(at[0])].schemas, extra])


def _refuse_newer_format(manifest: Document) -> None:
    found = manifest.data.get("format") if isinstance(manifest.data, dict) else None
    if isinstance(found, int) and found > FORMAT:
        message = (
            f"this game is in format {found}, which is newer than this tablepack reads (format {FORMAT})"
        )
        position = manifest.position(("format",))
        raise ContentError(Diagnostic("newer-format", message, position, "upgrade tablepack"))


def _extension(manifest: Document) -> Extension:
    if (name := manifest.data.get("extension")) is None:
        return Extension()
    from importlib.metadata import entry_points

    installed = entry_points(group="tablepack.games")
    message, hint = f"no extension called `{name}` is installed", suggest(name, sorted(installed.names))
    if name in installed.names:
        try:
            extension: Extension = installed[name].load()
        except (ImportError, AttributeError) as error:
            message, hint = f"the extension `{name}` does not load: {error}", "install it again"
        else:
            return extension
    raise ContentError(Diagnostic("extension", message, manifest.position(("extension",)), hint))
