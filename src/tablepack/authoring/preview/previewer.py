"""What the browser should show: the pages as they are now, or else the last good ones."""

import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from tablepack.authoring.page_picture import PagePicture
from tablepack.authoring.preview.checked import CheckedGames
from tablepack.authoring.preview.drafts import Drafter
from tablepack.authoring.preview.pickers import Picker, Wanted, pick
from tablepack.authoring.preview.proof import Proof, ProofPage, make_proof
from tablepack.authoring.preview.saves import Saves
from tablepack.authoring.preview.surviving import surviving
from tablepack.authoring.preview.tracing import Source, Tracer
from tablepack.cache.jobs import JobRunner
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
    """Whether the files as they are now give no pages, so that `proof` is an earlier one."""
    is_draft: bool = False

    @property
    def pages(self) -> Sequence[ProofPage]:
        return self.proof.pages if self.proof else ()

    @property
    def chosen(self) -> _Chosen:
        return frozenset((picker.name, picker.value) for picker in self.pickers)


class Previewer:
    def __init__(self, workspace: Workspace, runner: JobRunner, saves: Saves) -> None:
        self.workspace, self._runner, self._saves = workspace, runner, saves
        self._drafter = Drafter(runner)
        self._busy = threading.Lock()
        self._games = CheckedGames(workspace)
        self._good: dict[_Chosen, Proof] = {}
        self._latest: dict[_Chosen, Proof] = {}
        self.pictures: WeakValueDictionary[str, PagePicture] = WeakValueDictionary()
        """Those of the last few views, by key."""
        self._recent: deque[list[PagePicture]] = deque(maxlen=8)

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
            pictures = [page.picture for page in view.pages]
            # Known pictures are reused, since each keeps the words that it has read from its page.
            self._recent.append([self.pictures.setdefault(each.key, each) for each in pictures])
        view.diagnostics = sorted(tidy(view.diagnostics), key=lambda each: each.severity != "error")
        return view

    def trace(self, chosen: Wanted, key: str, index: int) -> Sequence[Source]:
        """Where a word of a picture was typed. Empty if that picture is not among these choices' pages."""
        with self._busy:
            proofs = [memory.get(frozenset(chosen.items())) for memory in (self._latest, self._good)]
        pages = [
            (proof, page) for proof in proofs if proof for page in proof.pages if page.picture.key == key
        ]
        if not pages or index >= len(words := self.pictures.get(key, pages[0][1].picture).words):
            return ()
        (proof, page), face = pages[0], words[index].face
        own = [n for n, word in enumerate(words) if word.face == face]
        tracer = Tracer(
            proof.choice,
            () if face is None else page.fragments[face],
        )
        return tracer.trace([words[n].text for n in own], own.index(index))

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
        view.is_draft, is_broken = checked.is_draft, has_errors(view.diagnostics)
        if (is_broken and not view.is_draft) or any(picker.is_gone for picker in view.pickers):
            return
        # An unfinished story may crash a template. Its errors, already listed, say what to mend.
        with suppress(*[Exception] * is_broken):
            proof = make_proof(choice, *self._drafter.draft(choice), self._runner)
            game = choice.typeset.resolved.game
            view.diagnostics += waived(game, proof.faults, on_pages=True, is_complete=False)
            view.proof, view.is_stale = proof, False
