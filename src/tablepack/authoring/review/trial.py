"""Trying edits on a copy of the workspace, to find those that would break the game."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from tablepack.authoring.journal import apply_changes
from tablepack.authoring.review.edits import Edit
from tablepack.authoring.review.refusal import Refusal
from tablepack.authoring.review.saving.files import Files
from tablepack.authoring.review.texts import Texts, Words
from tablepack.cache.jobs import JobRunner
from tablepack.check.workspace import check_workspace
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.model.component import START_HERE, Component
from tablepack.model.game import Game
from tablepack.render.rendered import Rendered
from tablepack.render.renderer import Look, Renderer
from tablepack.resolve.components import in_every_version
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import PieceJobs
from tablepack.workspace import Workspace

_Page = tuple[int, str]
"""A variant's index, and the name of one of its components."""
_NAMES = re.compile(r'\s(?:id|name|for|href|data-[\w-]+)="[^"]*"')
_NOWHERE = Position("")


def sources_of(edits: Sequence[Edit]) -> dict[Words, str]:
    return {words: new for each in edits for words, new in each.sources.items()}


class Trial:
    def __init__(self, texts: Texts, files: Files, copy: Workspace, runner: JobRunner) -> None:
        self._texts, self._files, self._copy, self._runner = texts, files, copy, runner
        self.refusals: list[Diagnostic] = []

    def passing(self, edits: Sequence[Edit]) -> list[Edit]:
        """Give the edits that work together. Checks come first, as they take far less time than pages."""
        asked, broken = edits, set[_Page]()
        while True:
            edits = self._sifted([], edits, pages=())
            if not (failing := self._failing(edits, _pages_of(edits) - broken)):
                return [each for each in asked if each in edits]
            # A page that failed before the review is no row's fault.
            broken |= self._failing([], failing)
            suspects = [each for each in edits if _pages_of([each]) & (failing - broken)]
            others = [each for each in edits if each not in suspects]
            edits = self._sifted(others, suspects, failing - broken)

    def _sifted(self, good: Sequence[Edit], doubtful: Sequence[Edit], pages: Collection[_Page]) -> list[Edit]:
        """Add to the good edits all of the doubtful ones that bring no fault, by halves."""
        if not doubtful or not (found := self._faults([*good, *doubtful], pages)):
            return [*good, *doubtful]
        if half := len(doubtful) // 2:
            return self._sifted(self._sifted(good, doubtful[:half], pages), doubtful[half:], pages)
        self.refusals.append(replace(found[0], position=doubtful[0].cell))
        return list(good)

    def _faults(self, edits: Sequence[Edit], pages: Collection[_Page]) -> list[Diagnostic]:
        try:
            game = self._changed(edits)
        except ContentError as error:
            return [each for each in error.diagnostics if each.severity == "error"]
        return [fault for _, fault in self._on_pages(game, edits, pages)]

    def _failing(self, edits: Sequence[Edit], pages: Collection[_Page]) -> set[_Page]:
        return {page for page, _ in self._on_pages(self._changed(edits), edits, pages)} if pages else set()

    def _changed(self, edits: Sequence[Edit]) -> Game:
        """Write the edits into the copy, and give the game if it passes and says just what was asked."""
        try:
            changes = self._files.changed_by(sources_of(edits))
        except Refusal as refusal:
            raise ContentError(refusal.at(_NOWHERE)) from None
        apply_changes(self._copy.root, self._files.before | changes)
        games, faults = check_workspace(self._copy, [self._texts.game.id])
        if not games:
            raise ContentError(*faults)
        wanted, found = (_words_in(each) for each in (self._texts.with_edits(sources_of(edits)), games[0]))
        if odd := next((path for path in wanted | found if wanted.get(path) != found.get(path)), None):
            message = f"writing this would also change, or fail to change, {self._texts.typed.position(odd)}"
            raise ContentError(Diagnostic("bad-row", message, _NOWHERE, "make this change in the source"))
        return games[0]

    def _on_pages(
        self, game: Game, edits: Sequence[Edit], pages: Collection[_Page]
    ) -> Iterator[tuple[_Page, Diagnostic]]:
        # A template's phrases are in the language, so their new words come with that.
        meant, pieces = replace(self._texts.with_edits(sources_of(edits)), language=game.language), {}
        renderers = [Renderer(each.workspace, Look.of(each)) for each in (game, meant)]
        for index in sorted({index for index, _ in pages}):
            variants = [ResolvedGame(each, game.variants()[index]) for each in (game, meant)]
            for pair in zip(*(in_every_version(each.components) for each in variants), strict=True):
                if (page := (index, pair[0].name)) not in pages:
                    continue
                try:
                    real, same = map(Renderer.component, renderers, variants, pair)
                    _refuse_other_meaning(real, same)
                    pieces[page] = PieceJobs(real, renderers[0])
                except ContentError as error:
                    yield page, error.diagnostics[0]
        results = self._runner.run("Typesetting", (job for each in pieces.values() for job in each.jobs))
        for page, piece in pieces.items():
            yield from ((page, each) for _, each in piece.attempt(results).faults if each.severity == "error")


def _pages_of(edits: Sequence[Edit]) -> set[_Page]:
    sightings = (each for edit in edits for each in edit.row.sightings(has_secrets=True))
    return {
        (at.variant, at.place.name)
        for at in sightings
        if isinstance(at.place, Component) and at.place.id != START_HERE
    }


def _words_in(game: Game) -> dict[tuple[str | int, ...], str]:
    return {path: text.strip() for path, text in game.prose()}


def _refuse_other_meaning(real: Rendered, meant: Rendered) -> None:
    """Compare words, tags and classes. Links and cards' numbers may rightly follow the new words."""
    pages = (" ".join(part.html for part in each.fragments) for each in (real, meant))
    one, other = (Counter(re.findall(r"[^\W\d]+", _NAMES.sub("", each))) for each in pages)
    if one != other:
        message = f"`{real.component.id}` looks up a meaning in these words, and would come out otherwise"
        raise ContentError(Diagnostic("bad-row", message, _NOWHERE, "change its template too, by hand"))
