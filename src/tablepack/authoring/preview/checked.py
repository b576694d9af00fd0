"""Each game as the last save left it, or as it was when it last passed its checks."""

from dataclasses import dataclass, field

from tablepack.authoring.preview.pickers import Choice, Wanted, choose
from tablepack.authoring.preview.surviving import surviving
from tablepack.check.workspace import check_with_drafts, check_workspace
from tablepack.diagnostics import Diagnostic, has_errors
from tablepack.model.game import Game
from tablepack.render.renderer import Look, Renderer
from tablepack.workspace import Workspace


@dataclass
class Checked:
    diagnostics: list[Diagnostic] = field(default_factory=list)
    choice: Choice | None = None
    """None if the game has never passed."""
    is_draft: bool = False
    """A draft is shown as far as it goes, whatever its faults."""


class CheckedGames:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._found: dict[tuple[str, frozenset[str]], tuple[int, list[Diagnostic]]] = {}
        """For a game with some of its drafts: the count of saves when it was checked, and the faults."""
        self._passed: dict[tuple[str, frozenset[str]], tuple[Game, Renderer]] = {}

    def get(self, name: str, wanted: Wanted, saves: int) -> Checked:
        """With no name there are no games, and checking them all says so."""
        key = name, frozenset[str]()
        checked = Checked(
            self._check(*key, saves) if not name or name in self._workspace.game_folders() else []
        )
        if key not in self._passed:
            return checked
        stems = {stem for each in self._passed[key][0].drafts.values() for stem in each}
        drafts = frozenset(stems & {value for axis, value in wanted.items() if axis.startswith("axis.")})
        if drafts and not has_errors(checked.diagnostics):
            checked.diagnostics = self._check(name, drafts, saves)
            if (name, drafts) in self._passed:
                key, checked.is_draft = (name, drafts), True
        checked.choice = choose(*self._passed[key], wanted)
        return checked

    def _check(self, name: str, drafts: frozenset[str], saves: int) -> list[Diagnostic]:
        key = name, drafts
        if key not in self._found or self._found[key][0] != saves:
            found: list[Diagnostic] = []
            with surviving(found):
                if drafts:
                    self._passed.pop(key, None)
                    games, diagnostics = check_with_drafts(self._workspace, name, drafts)
                else:
                    games, diagnostics = check_workspace(self._workspace, [name] if name else [])
                found += diagnostics
                for game in games:
                    if drafts <= set().union(*game.axes.values()):
                        self._passed[key] = game, Renderer(self._workspace, Look.of(game))
            self._found[key] = saves, found
        return list(self._found[key][1])
