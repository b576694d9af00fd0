"""What the browser should show, and the memory of the last pages that were good."""

import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from tablepack.authoring.page_picture import PagePicture
from tablepack.authoring.preview.drafts import Drafter
from tablepack.authoring.preview.pickers import Picker, Wanted, choose, pick
from tablepack.authoring.preview.proof import ProofPage, make_proof
from tablepack.authoring.preview.saves import Saves
from tablepack.check.waiving import waived
from tablepack.check.workspace import check_with_drafts, check_workspace
from tablepack.diagnostics import ContentError, Diagnostic, Position, has_errors, tidy
from tablepack.jobs.runner import JobRunner
from tablepack.model.game import Game
from tablepack.render.fonts import fonts_for
from tablepack.render.renderer import Look, Renderer
from tablepack.typeset.job import TypesetJob
from tablepack.workspace import Workspace


@dataclass
class View:
    pickers: list[Picker] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    pages: Sequence[ProofPage] = ()
    is_stale: bool = True
    """Whether errors leave nothing newer to show than these pages."""


class Previewer:
    def __init__(self, workspace: Workspace, runner: JobRunner, saves: Saves) -> None:
        self._workspace, self._runner, self._saves = workspace, runner, saves
        self._drafter = Drafter(runner)
        self._busy = threading.Lock()
        self._checked: dict[str, tuple[int, list[Diagnostic]]] = {}
        """For each game, the count of saves when it was checked, and what was found."""
        self._passed: dict[str, tuple[Game, Renderer]] = {}
        """Each game as it was when it last passed its checks."""
        self._good: dict[tuple[str, ...], Sequence[ProofPage]] = {}
        self._latest: dict[tuple[str, ...], Sequence[ProofPage]] = {}
        self.pictures: WeakValueDictionary[str, PagePicture] = WeakValueDictionary()
        """Those of the good and the latest pages, by key."""

    def warm_up(self) -> None:
        """Load WeasyPrint now, or a first view from the cache would leave that to the first save."""
        with self._busy, suppress(ContentError):  # a view reports it
            TypesetJob("<p>Ready", (), fonts_for(self._workspace), (100, 100), (0, 0)).run()

    def view(self, wanted: Wanted) -> View:
        view = View()
        with self._busy:
            with _surviving(view):
                self._fill(view, wanted)
            chosen = tuple(picker.value for picker in view.pickers)
            if view.is_stale:
                view.pages = self._good.get(chosen) or self._latest.get(chosen, ())
            else:
                self._latest[chosen] = view.pages
                if not has_errors(view.diagnostics):
                    self._good[chosen] = view.pages
            self.pictures.update({page.picture.key: page.picture for page in view.pages})
        view.diagnostics = sorted(tidy(view.diagnostics), key=lambda each: each.severity != "error")
        return view

    def _fill(self, view: View, wanted: Wanted) -> None:
        games = pick("game", {name: name for name in self._workspace.game_folders()}, wanted)
        view.pickers.append(games)
        view.diagnostics += self._check(games.value)
        if games.value not in self._passed:
            return
        game, renderer = self._passed[games.value]
        drafts = {stem for stems in game.drafts.values() for stem in stems} & set(wanted.values())
        if drafts := drafts if not has_errors(view.diagnostics) else set():
            with_drafts, view.diagnostics = check_with_drafts(self._workspace, game.id, drafts)
            game = next((each for each in with_drafts if drafts <= set().union(*each.axes.values())), game)
            renderer = Renderer(self._workspace, Look.of(game))
        choice = choose(game, renderer, wanted)
        view.pickers += choice.pickers
        is_broken = has_errors(view.diagnostics)
        if not is_broken or (drafts and drafts <= set(choice.typeset.resolved.variant.values())):
            # What a draft still lacks is in the list already, and may well stop a page.
            with suppress(*[Exception] * is_broken):
                proof = make_proof(choice, self._drafter.draft(choice), self._runner)
                view.diagnostics += waived(game, proof.faults, on_pages=True, is_complete=False)
                view.pages, view.is_stale = proof.pages, False

    def _check(self, name: str) -> list[Diagnostic]:
        """With no name there are no games, and checking them all says so."""
        count = self._saves.count
        if name not in self._checked or self._checked[name][0] != count:
            found = View()
            with _surviving(found):
                games, found.diagnostics = check_workspace(self._workspace, [name] if name else [])
                for game in games:
                    self._passed[name] = game, Renderer(self._workspace, Look.of(game))
            self._checked[name] = count, found.diagnostics
        return self._checked[name][1]


@contextmanager
def _surviving(view: View) -> Iterator[None]:
    """No edit may end the preview, not even one that finds a bug or takes a folder away."""
    try:
        yield
    except ContentError as error:
        view.diagnostics += error.diagnostics
    except OSError as error:
        message = f"{error.strerror or error}: {error.filename or ''}".rstrip(": ")
        hint = "check that it exists and that you may use it, then save again"
        view.diagnostics.append(Diagnostic("unreadable", message, Position("content"), hint))
    except Exception as error:
        traceback.print_exc()
        message = f"tablepack or the game's extension failed: {error!r}"
        hint = "undo the last edit, and report this with what the terminal shows"
        view.diagnostics.append(Diagnostic("bug", message, Position("content"), hint))
