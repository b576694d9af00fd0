"""What the browser should show: the pages as they are now, or else the last good ones."""

import threading
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from weakref import WeakValueDictionary

from tablepack.authoring.page_picture import PagePicture
from tablepack.authoring.preview.checked import CheckedGames
from tablepack.authoring.preview.pickers import Picker, Wanted, pick
from tablepack.authoring.preview.proof import Proof, ProofPage, make_proof
from tablepack.authoring.preview.rehearsals import can_be_played, rehearsal_page
from tablepack.authoring.preview.saves import Saves
from tablepack.authoring.preview.story_maps import map_showing
from tablepack.authoring.preview.surviving import surviving
from tablepack.authoring.preview.tracing.tracer import Tracer
from tablepack.authoring.preview.typesetter import Typesetter
from tablepack.cache.jobs import JobRunner
from tablepack.cache.keys import sha256
from tablepack.check.waiving import waived
from tablepack.diagnostics import ContentError, Diagnostic, has_errors, tidy
from tablepack.render.fonts import fonts_for
from tablepack.sources.catalogue import catalogue_files
from tablepack.typeset.job import TypesetJob
from tablepack.workspace import Workspace

_Chosen = frozenset[tuple[str, str]]


@dataclass
class Shown:
    pickers: list[Picker] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    proof: Proof | None = None
    is_stale: bool = True
    """This is true if the files as they are now give no pages, so that `proof` is an earlier one."""
    is_draft: bool = False
    is_playable: bool = False
    maps: Mapping[Diagnostic, Wanted | None] = field(default_factory=dict)
    """A fault that lies on a step of play has the choices of a map that marks it."""

    @property
    def pages(self) -> Sequence[ProofPage]:
        return self.proof.pages if self.proof else ()

    @property
    def chosen(self) -> _Chosen:
        return frozenset((picker.name, picker.value) for picker in self.pickers)


class Previewer:
    def __init__(self, workspace: Workspace, runner: JobRunner, saves: Saves) -> None:
        self.workspace, self._runner, self._saves = workspace, runner, saves
        self._typesetter, self._tracer = Typesetter(runner), lru_cache(maxsize=1)(Tracer)
        self._busy = threading.Lock()
        self._games = CheckedGames(workspace)
        self._good: dict[_Chosen, Proof] = {}
        self._latest: dict[_Chosen, Proof] = {}
        self.pictures: WeakValueDictionary[str, PagePicture] = WeakValueDictionary()
        """These are the pictures of every remembered proof and of the last few views, by key."""
        self._recent: deque[list[PagePicture]] = deque(maxlen=8)
        self.rehearsals: deque[tuple[str, bytes]] = deque(maxlen=8)
        """These are the last few play pages, each with its key."""

    def warm_up(self) -> None:
        """Load WeasyPrint now, or a first view from the cache would leave that to the first save."""
        with self._busy, suppress(ContentError):  # a view reports it
            TypesetJob("", "", ("<p>Ready",), False, (), fonts_for(self.workspace), (100, 100), (0, 0)).run()

    def view(self, wanted: Wanted) -> Shown:
        view = Shown()
        with self._busy:
            with surviving(view.diagnostics):
                self._fill(view, wanted)
            if view.proof is None:
                view.proof = self._good.get(view.chosen) or self._latest.get(view.chosen)
            else:
                self._latest[view.chosen] = view.proof
                if not has_errors(view.diagnostics):
                    self._good[view.chosen] = view.proof
            self._recent.append([page.picture for page in view.pages])
        view.diagnostics = sorted(tidy(view.diagnostics), key=lambda each: each.severity != "error")
        return view

    def rehearse(self, wanted: Wanted) -> tuple[str, list[Diagnostic]]:
        """Make the play page of these choices, and give its key. If errors prevent that, give those."""
        found: list[Diagnostic] = []
        with self._busy, surviving(found):
            checked = self._games.get(wanted.get("game", ""), wanted, self._saves.count)
            found += [each for each in checked.diagnostics if each.severity == "error"]
            if (choice := checked.choice) and not found and can_be_played(choice):
                page = rehearsal_page(choice)
                self.rehearsals.append((key := sha256(page), page))
                return key, []
        return "", tidy(found)

    def tracer(self, chosen: Wanted, keys: Sequence[str]) -> Tracer | None:
        """Give None if these choices no longer have the pages that the browser shows."""
        with self._busy:
            for memory in (self._latest, self._good):
                proof = memory.get(frozenset(chosen.items()))
                if proof and [page.picture.key for page in proof.pages] == keys:
                    return self._tracer(proof)
        return None

    def _fill(self, view: Shown, wanted: Wanted) -> None:
        folders, language = self.workspace.game_folders(), self.workspace.language
        translated_first = sorted(folders, key=lambda name: language not in catalogue_files(folders[name]))
        games = pick("game", {name: name for name in translated_first}, wanted)
        view.pickers.append(games)
        checked = self._games.get(games.value, wanted, self._saves.count)
        view.diagnostics += checked.diagnostics
        if (choice := checked.choice) is None:
            return
        view.pickers += choice.pickers
        view.is_draft, resolved = checked.is_draft, choice.typeset.resolved
        view.is_playable = can_be_played(choice)
        with suppress(*[Exception] * has_errors(view.diagnostics)):  # its errors say what to mend
            view.maps = {each: map_showing(each, resolved) for each in choice.faults}
            if checked.is_drawn and not any(picker.is_gone for picker in view.pickers):
                proof = make_proof(choice, *self._typesetter.attempt(choice), self._runner)
                view.diagnostics += waived(resolved.game, proof.faults, on_pages=True, is_complete=False)
                view.proof, view.is_stale = self._with_known_pictures(proof), False

    def _with_known_pictures(self, proof: Proof) -> Proof:
        """A picture keeps the words that it has read from its page, so a known one is used again."""
        pages = [
            replace(page, picture=self.pictures.setdefault(page.picture.key, page.picture))
            for page in proof.pages
        ]
        return replace(proof, pages=pages)
