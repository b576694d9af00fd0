"""Scratch workspaces to edit, and built packs to look inside."""

import json
import os
import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

import pypdfium2
import yaml
from click.testing import CliRunner
from filelock import FileLock

from tablepack.check.workspace import check_workspace
from tablepack.cli.main import main
from tablepack.load.axes import read_axes
from tablepack.prose.translation import translated
from tablepack.prose.wording_file import load_worded
from tablepack.render.renderer import Look, Renderer
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.selection import select
from tablepack.workspace import Workspace

CHECKOUT = Path(__file__).resolve().parents[1]
MM = 25.4 / 72
"""Millimetres in a PDF point."""


ON_SCREEN = ("call", "slides", "after-action-report", "feedback-form")


def warm_cache(out):
    """Let an output folder use the cache that all the test processes share. No byte depends on it."""
    shared = Path(os.environ["TABLEPACK_TEST_FOLDER"], "cache")
    with FileLock(f"{shared}.lock"):
        if (
            not shared.exists() and (CHECKOUT / "build/.cache").is_dir()
        ):  # `make packs` has done most of the work
            shutil.copytree(CHECKOUT / "build/.cache", shared)
        shared.mkdir(exist_ok=True)
    if not (out / ".cache").exists():
        out.mkdir(parents=True, exist_ok=True)
        (out / ".cache").symlink_to(shared)


def folded(text):
    return " ".join(text.replace("\ufffe", "-").replace("\x02", "-").split())


def page_texts(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [folded(page.get_textpage().get_text_range()) for page in pdf]


def render_all(game, variant, renderer):
    """Each component of a variant, in its first version."""
    resolved = ResolvedGame(game, variant)
    return [renderer.component(resolved, component) for component in resolved.components]


def with_data(game, name, data):
    """The game as if this entry under `data` had been typed otherwise."""
    game = replace(game, documents={**game.documents, name: replace(game.documents[name], data=data)})
    return replace(game, axes=read_axes(game)[0])


class Scratch:
    def __init__(self, root):
        self.root = root
        (root / "content").mkdir(parents=True, exist_ok=True)

    @classmethod
    def with_games(cls, root, *games):
        for game in games or [path.name for path in (CHECKOUT / "content").iterdir()]:
            shutil.copytree(CHECKOUT / "content" / game, root / "content" / game)
            # Night Watch is kept off the real site, but is the quickest game with which to test one.
            config = root / "content" / game / "game.yaml"
            config.write_bytes(config.read_bytes().replace(b"listed: false\n", b""))
        return cls(root)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name), f"{name} does not contain {old!r}"
        self.write(name, self.read(name).replace(old, new))

    def edit(self, name, change):
        data = yaml.load(self.read(name), yaml.CSafeLoader)
        change(data)
        self.write(name, yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True))

    def keep_to_paper(self, game):
        """For a test that looks at no slide, form or screen-reader copy, and so need not wait for them."""

        def change(data):
            kept = [each for each in data["components"] if each["id"] not in ON_SCREEN]
            data.update(accessible=False, components=kept)

        self.edit(f"content/{game}/game.yaml", change)

    def check(self, *games):
        return check_workspace(Workspace.open(self.root), games, translations=True)[1]

    def codes(self, *games):
        return {diagnostic.code for diagnostic in self.check(*games)}

    def game(self, name):
        game, diagnostics = load_worded(
            Workspace.open(self.root), name, self.root.resolve() / "content" / name
        )
        assert game is not None, diagnostics
        return game

    def variants(self, name):
        return self.game(name).variants()

    def zip_names(self):
        for resolved, paper in product(
            select(check_workspace(Workspace.open(self.root))[0]), ("a4", "letter")
        ):
            yield f"{resolved.game.id}/{resolved.name}-{paper}.zip"

    def html(self, name, language=None, **wanted):
        """Each component's HTML, in the first variant that has the values asked for."""
        game = self.game(name)
        game = translated(game, language).game if language else game
        variant = next(each for each in game.variants() if wanted.items() <= each.items())
        rendered = render_all(game, variant, Renderer(Workspace.open(self.root), Look.of(game)))
        return {each.component.id: "\n".join(part.html for part in each.fragments) for each in rendered}

    def run(self, *arguments):
        return CliRunner().invoke(main, ["-C", str(self.root), *map(str, arguments)], catch_exceptions=False)

    def build(self, *arguments):
        result = self.run("build", "--jobs", "1", *arguments)
        assert result.exit_code == 0, result.output
        return Built(self.root / "build")

    def build_faults(self, *arguments):
        """The diagnostics of a build that must fail."""
        result = self.run("build", "--jobs", "1", "--paper", "a4", "--format", "json", *arguments)
        assert result.exit_code == 1, result.output
        return json.loads(result.stdout)["diagnostics"]


class Built:
    def __init__(self, folder):
        self.folder = folder
        self.manifest = json.loads((folder / "manifest.json").read_bytes())

    def packs(self, game):
        return [BuiltPack(self.folder, entry) for entry in self.manifest["packs"] if entry["game"] == game]

    def pack(self, game, paper="a4", **variant):
        packs = (pack for pack in self.packs(game) if pack.entry["paper"] == paper)
        return next(pack for pack in packs if variant.items() <= pack.entry["variant"].items())


class BuiltPack:
    def __init__(self, folder, entry):
        self.folder, self.entry = folder, entry

    def _find(self, name):
        found = [
            (file, each) for file in self.entry["files"] for each in file["components"] if each["id"] == name
        ]
        assert found, f"the pack has no {name}"
        return found[0]

    def component(self, name):
        return self._find(name)[1]

    def _screen_file(self, name):
        return next((file for file in self.entry["screen"] if file["component"] == name), None)

    def path(self, name):
        return self.folder / (self._screen_file(name) or self._find(name)[0])["path"]

    def page_texts(self, name):
        if self._screen_file(name):
            return page_texts(self.path(name))
        with pypdfium2.PdfDocument(self.path(name)) as pdf:
            return [folded(pdf[n - 1].get_textpage().get_text_range()) for n in self.component(name)["pages"]]

    def text(self, name):
        return " ".join(self.page_texts(name))

    def bytes(self, audience):
        paths = [self.folder / file["path"] for file in self.entry["files"] if file["audience"] == audience]
        return {path.name: path.read_bytes() for path in paths}
