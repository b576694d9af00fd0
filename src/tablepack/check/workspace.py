"""Reading a workspace's games and running every check on them."""

from collections.abc import Collection, Iterator, Sequence

from tablepack.check.registry import run_checks
from tablepack.check.waiving import waived
from tablepack.diagnostics import Diagnostic, Position, UsageError, has_errors, tidy
from tablepack.load.game import load_game
from tablepack.model.game import Game
from tablepack.sources.game_files import YAML_ENDINGS
from tablepack.wording import suggest
from tablepack.workspace import Workspace, composed, is_litter


def check_workspace(workspace: Workspace, names: Sequence[str] = ()) -> tuple[list[Game], list[Diagnostic]]:
    """The named games, or all of them. A game with errors is reported and left out."""
    folders = workspace.game_folders()
    wanted = dict.fromkeys(map(game_id, names))
    for name in wanted:
        if name not in folders:
            raise UsageError(f"There is no game `{name}` in content/: {suggest(name, folders)}")
    games, diagnostics = [], [] if names else list(_strays(workspace))
    for name in wanted or folders:
        game, faults = load_game(workspace, name, folders[name])
        if game is not None:
            faults = waived(game, run_checks(game, faults), on_pages=False, is_complete=True)
            if not has_errors(faults):
                games.append(game)
        diagnostics += faults
    return games, tidy(diagnostics)


def check_with_drafts(
    workspace: Workspace, name: str, drafts: Collection[str]
) -> tuple[list[Game], list[Diagnostic]]:
    """The game comes back whatever its faults, so that a draft can be seen as far as it goes."""
    game, faults = load_game(workspace, name, workspace.game_folders()[name], drafts)
    if game is None:
        return [], faults
    return [game] * all(game.axes.values()), tidy(
        waived(game, run_checks(game, faults), on_pages=False, is_complete=True)
    )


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
