"""Which languages a game comes in, and which of them its workspace has asked for."""

from pathlib import Path

from tablepack.diagnostics import Diagnostic, has_errors
from tablepack.locale.tags import serves
from tablepack.migrate.releases import is_unedited
from tablepack.model.game import Game
from tablepack.prose.translation import translated
from tablepack.sources.catalogue import catalogue_files
from tablepack.workspace import BUNDLED, Workspace


def languages_of(game: Game) -> list[str]:
    """List the game's own language, and then each that it has or inherits a PO file for."""
    found = sorted(code for folder in game.folders for code in catalogue_files(folder))
    return list(dict.fromkeys([game.language.code, *found]))


def language_for(game: Game, wanted: str) -> str | None:
    """Pick the language to print in: `es-MX` can use the words of `es`, and `pt` finds a lone `pt-BR`."""
    offered = languages_of(game)
    if any(serves(code, wanted) for code in offered):
        return wanted
    closer = [code for code in offered if serves(wanted, code)]
    return closer[0] if len(closer) == 1 or game.language.code in closer else None


def asked_for(game: Game) -> list[str]:
    """List the translations that the workspace answers for: not those that a game inherits or came with."""
    own = catalogue_files(game.folders[0])
    return [code for code, path in own.items() if not _came_with_it(game.workspace, path)]


def finished_translations(game: Game) -> tuple[list[Game], list[Diagnostic]]:
    """Give the game in each other language that is fit to publish, and the faults of those asked for."""
    games, faults, asked = [], list[Diagnostic](), asked_for(game)
    for code in languages_of(game)[1:]:
        result = translated(game.original or game, code)
        if result.is_finished and not has_errors(result.faults):
            games.append(result.game)
        faults += result.faults if code in asked else ()
    return games, faults


def _came_with_it(workspace: Workspace, path: Path) -> bool:
    shipped = BUNDLED / path.relative_to(path.parents[3])
    is_copy = shipped != path and shipped.is_file() and shipped.read_bytes() == path.read_bytes()
    return is_copy or is_unedited(workspace.root, workspace.label(path))
