"""A game's folder to a `Game`, reporting every fault on the way."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from tablepack.diagnostics import Diagnostic
from tablepack.extension import Extension
from tablepack.load.axes import read_axes
from tablepack.load.installed import installed_extension
from tablepack.load.loader import Loader
from tablepack.locale.language import ENGLISH, Language
from tablepack.locale.tags import tag
from tablepack.model.config import GAME_FILE
from tablepack.model.document import Change
from tablepack.model.game import Game
from tablepack.sources.game_files import GameFiles
from tablepack.workspace import Workspace


def load_game(
    workspace: Workspace,
    game_id: str,
    folder: Path,
    drafts: Collection[str] = (),
    without: Change | None = None,
) -> tuple[Game | None, list[Diagnostic]]:
    """The game is None if game.yaml is too broken to say what else to read. `drafts` are read too."""
    files = GameFiles(workspace, folder, without)
    loader, config, extension = Loader(workspace, files, drafts), None, Extension()
    with loader.reading(GAME_FILE):
        config = loader.read_config()
    if config is None:
        return None, loader.diagnostics
    entries, sources = loader.read_data(config), loader.read_sources(config)
    loader.find_templates(config)
    with loader.reading("extension"):
        installed = installed_extension(config.extension, loader.position((GAME_FILE, "extension")))
        extension = loader.migration.extension(installed)
    documents, invalid = loader.documents_with_secrets(), frozenset(loader.invalid)
    stated = [each.get("language") for each in files.game_files]
    game = Game(
        game_id,
        loader.workspace,
        loader.files.folders,
        config,
        documents,
        entries,
        sources,
        invalid,
        {},
        extension,
        Language(tag(config.language)),
        loader.drafts,
        [tag(str(next(filter(None, stated[age:]), ENGLISH.code))) for age in range(len(stated))],
        files.changes[::-1],
    )
    axes, faults = read_axes(game)
    return replace(game, axes=axes), [
        *loader.diagnostics,
        *faults,
        *([] if invalid else loader.files.unread()),
    ]
