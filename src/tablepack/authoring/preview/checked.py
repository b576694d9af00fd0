"""Each game as the last save left it, or as it was when it last passed its checks."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from tablepack.authoring.preview.pickers import Picked, Wanted, choose
from tablepack.authoring.preview.story_maps import is_map
from tablepack.authoring.preview.surviving import surviving
from tablepack.check.workspace import check_with_drafts, check_workspace
from tablepack.diagnostics import Diagnostic, has_errors
from tablepack.model.game import Game
from tablepack.render.renderer import Look, Renderer
from tablepack.workspace import Workspace

_Read = tuple[Game, Renderer]


@dataclass(frozen=True)
class Checked:
    diagnostics: list[Diagnostic]
    choice: Picked | None = None
    """This is None if the game has never been fit to choose from."""
    is_drawn: bool = False
    """A game that fails its checks is not drawn, except for its map and for a draft."""
    is_draft: bool = False


class CheckedGames:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._latest = lru_cache(maxsize=16)(self._check)
        self._passed: dict[str, _Read] = {}

    def get(self, name: str, wanted: Wanted, saves: int) -> Checked:
        """`name` is empty in a workspace with no games, and the check then reports that."""
        is_gone = bool(name) and name not in self._workspace.game_folders()
        latest, faults = (None, []) if is_gone else self._latest(name, frozenset(), saves)
        if latest and not has_errors(faults):
            self._passed[name] = latest
            return self._with_drafts(name, latest, faults, wanted, saves)
        if latest and not latest[0].invalid and latest[0].config.play:
            with suppress(Exception):  # its faults, which are listed, may leave nothing to choose from
                choice = replace(choose(*latest, wanted), faults=faults)
                return Checked(faults, choice, is_drawn=is_map(choice.component))
        return Checked(faults, choose(*self._passed[name], wanted) if name in self._passed else None)

    def _with_drafts(
        self, name: str, finished: _Read, faults: list[Diagnostic], wanted: Wanted, saves: int
    ) -> Checked:
        chosen = {value for axis, value in wanted.items() if axis.startswith("axis.")}
        drafts = frozenset(stem for stems in finished[0].drafts.values() for stem in stems if stem in chosen)
        read, faults = self._latest(name, drafts, saves) if drafts else (finished, faults)
        if read is None or not drafts <= set().union(*read[0].axes.values()):
            return Checked(faults, choose(*finished, wanted))
        return Checked(faults, replace(choose(*read, wanted), faults=faults), True, bool(drafts))

    def _check(self, name: str, drafts: frozenset[str], _saves: int) -> tuple[_Read | None, list[Diagnostic]]:
        """The count of saves is there to renew the cached answer."""
        found: list[Diagnostic] = []
        with surviving(found):
            workspace = self._workspace
            games, faults = check_with_drafts(workspace, name, drafts) if name else check_workspace(workspace)
            found += faults
            for game in games:
                return (game, Renderer(workspace, Look.of(game))), found
        return None, found
