"""Each game as the last save left it, or as it was when it last passed its checks."""

from dataclasses import dataclass
from functools import lru_cache

from tablepack.authoring.preview.pickers import Picked, Wanted, choose
from tablepack.authoring.preview.surviving import surviving
from tablepack.check.workspace import check_with_drafts, check_workspace
from tablepack.diagnostics import Diagnostic, has_errors
from tablepack.model.game import Game
from tablepack.render.renderer import Look, Renderer
from tablepack.workspace import Workspace


@dataclass(frozen=True)
class Checked:
    diagnostics: list[Diagnostic]
    choice: Picked | None = None
    """None if the game has never passed."""
    is_draft: bool = False
    """A draft is shown as far as it goes, whatever its faults."""


class CheckedGames:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._faults = lru_cache(maxsize=16)(self._check)
        self._passed: dict[tuple[str, frozenset[str]], tuple[Game, Renderer]] = {}
        """By the game's name, and which of its drafts were read."""

    def get(self, name: str, wanted: Wanted, saves: int) -> Checked:
        """`name` is empty in a workspace with no games, and the check then reports that."""
        is_gone = name and name not in self._workspace.game_folders()
        faults = [] if is_gone else self._faults(name, frozenset(), saves)
        if not (finished := self._passed.get((name, frozenset()))):
            return Checked(faults)
        game, renderer = finished
        chosen = {value for axis, value in wanted.items() if axis.startswith("axis.")}
        drafts = frozenset(stem for stems in game.drafts.values() for stem in stems if stem in chosen)
        if drafts and not has_errors(faults):
            faults = self._faults(name, drafts, saves)
            if with_drafts := self._passed.get((name, drafts)):
                return Checked(faults, choose(*with_drafts, wanted), is_draft=True)
        return Checked(faults, choose(game, renderer, wanted))

    def _check(self, name: str, drafts: frozenset[str], _saves: int) -> list[Diagnostic]:
        """The count of saves is there to renew the cached answer."""
        found: list[Diagnostic] = []
        with surviving(found):
            if drafts:
                self._passed.pop((name, drafts), None)
                games, diagnostics = check_with_drafts(self._workspace, name, drafts)
            else:
                games, diagnostics = check_workspace(self._workspace, [name] if name else [])
            found += diagnostics
            for game in games:
                if drafts <= set().union(*game.axes.values()):
                    self._passed[name, drafts] = game, Renderer(self._workspace, Look.of(game))
        return found
