"""Reading a workspace's games and running every check on them."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from tablepack.check.causes import at_their_causes
from tablepack.check.registry import run_checks
from tablepack.check.waiving import waived
from tablepack.diagnostics import Diagnostic, Position, UsageError, has_errors, tidy
from tablepack.model.document import Change
from tablepack.model.game import Game
from tablepack.prose.languages import asked_for, language_for, languages_of
from tablepack.prose.translation import translated
from tablepack.prose.wording_file import load_worded
from tablepack.sources.game_files import YAML_ENDINGS
from tablepack.wording import listed, suggest
from tablepack.workspace import Workspace, composed, is_litter


def check_workspace(
    workspace: Workspace, names: Sequence[str] = (), translations: bool = False, skip: Collection[str] = ()
) -> tuple[list[Game], list[Diagnostic]]:
    """The named games, or all of them, but for those to `skip`. A game with errors is reported and left out.

    With `translations`, each that the workspace has asked for is checked, and not just the one to print.
    """
    folders = workspace.game_folders()
    wanted = dict.fromkeys(map(game_id, names))
    for name in wanted:
        known_game(workspace, name)
    games, diagnostics = [], [] if names else list(_strays(workspace))
    for name in (each for each in wanted or folders if each not in skip):
        game, faults = _checked(workspace, name)
        if game is not None and not has_errors(faults):
            for code in asked_for(game) if translations else ():
                faults += translated(game, code).faults
            game, faults = _in_language(workspace, game, faults, is_named=bool(wanted))
        if game is not None and not has_errors(faults):
            games.append(game)
        diagnostics += faults
    if workspace.language and not games and not skip and not has_errors(diagnostics):
        raise UsageError(f"No game is in `{workspace.language}`. Start with `tablepack translate`.")
    return games, tidy(diagnostics)


def _checked(
    workspace: Workspace, name: str, drafts: Collection[str] = (), without: Change | None = None
) -> tuple[Game | None, list[Diagnostic]]:
    game, faults = load_worded(workspace, name, workspace.game_folders()[name], drafts, without)
    if game is None:
        return None, faults
    faults = waived(game, run_checks(game, faults), on_pages=False, is_complete=True)
    if without is None:
        faults = at_their_causes(faults, game, lambda change: _checked(workspace, name, drafts, change)[1])
    return game, faults


def known_game(workspace: Workspace, name: str) -> Path:
    if name not in (folders := workspace.game_folders()):
        raise UsageError(f"There is no game `{name}` in content/: {suggest(name, folders)}")
    return folders[name]


def _in_language(
    workspace: Workspace, game: Game, faults: list[Diagnostic], is_named: bool
) -> tuple[Game | None, list[Diagnostic]]:
    if code := language_for(game, workspace.language or game.language.code):
        result = translated(game, code)
        return result.game, [*faults, *result.faults]
    offered = listed(f"`{each}`" for each in languages_of(game))
    message = f"`{game.id}` has no translation into `{workspace.language}`, and comes in {offered}"
    hint = f"start one with `tablepack translate {game.id} {workspace.language}`"
    return None, [Diagnostic("missing-file", message, game.position(()), hint)] * is_named


def check_with_drafts(
    workspace: Workspace, name: str, drafts: Collection[str]
) -> tuple[list[Game], list[Diagnostic]]:
    """The game comes back whatever its faults, so that a draft can be seen as far as it goes."""
    game, faults = _checked(workspace, name, drafts)
    if game is not None and not has_errors(faults):
        game, faults = _in_language(workspace, game, faults, is_named=True)
    return [game] if game and all(game.axes.values()) else [], tidy(faults)


def game_id(typed: str) -> str:
    """Shell completion gives `content/name/`."""
    return composed(typed).rstrip("/").removeprefix("content/")


def _strays(workspace: Workspace) -> Iterator[Diagnostic]:
    if not workspace.game_folders():
        hint = "add a folder with a game.yaml, or start from `tablepack init DIR`"
        yield Diagnostic("missing-file", "there are no games in content/", Position("content"), hint)
    for path in sorted(workspace.content.iterdir()):
        if path.suffix in YAML_ENDINGS and not is_litter(path):
            position = Position(workspace.label(path))
            yield Diagnostic(
                "unread-file", "nothing reads this file", position, "move it into a game", "warning"
            )
