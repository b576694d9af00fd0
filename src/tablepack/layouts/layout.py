"""What a layout is, and what it is given to work from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.extension import DataPath
from tablepack.layouts.fields import Fields
from tablepack.layouts.playing import Playing
from tablepack.locale.language import Language
from tablepack.model.component import Component
from tablepack.model.sizes import Fit
from tablepack.play.steps import Track
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.playing.tracks import declared_tracks, read_tracks
from tablepack.resolve.scope import Scope


@dataclass(frozen=True, eq=False)
class Brief:
    """One component of one variant, as its audience may see it."""

    resolved: ResolvedGame
    component: Component
    read_play: Callable[[], Playing]
    faults: Sequence[Diagnostic] = ()
    """The preview passes on what `check` found, for a layout that can mark it."""

    @cached_property
    def playing(self) -> Playing:
        """The variant's play, with every secret. Print nothing of it that the audience may not see."""
        return self.read_play()

    @cached_property
    def tracks(self) -> Sequence[Track]:
        return read_tracks(self.scope, declared_tracks(self.scope)) or self.playing.play.tracks

    def faults_in(self, path: DataPath) -> list[str]:
        """List the codes of the faults at a place or anywhere under it."""
        document = self.resolved.game.documents[str(path[0])] if self.faults and path else None
        places = (
            {at for inner, at in document.values.items() if inner[: len(path) - 1] == path[1:]}
            if document
            else ()
        )
        lines = {(at.file, at.line) for at in places}
        return [each.code for each in self.faults if (each.position.file, each.position.line) in lines]

    @property
    def scope(self) -> Scope:
        return self.resolved.views[self.component.audience]

    @property
    def language(self) -> Language:
        return self.resolved.game.language

    @cached_property
    def source(self) -> Fields:
        return self.fields(self.scope.source_of(self.component.path) or {})

    def fields(self, record: Any) -> Fields:
        return Fields(record, self.scope, self.component.path)

    def cards(self) -> list[Fields]:
        return [self.fields(item) for item, _ in self.resolved.cards(self.component)]


@dataclass(frozen=True)
class Layout:
    template: str
    stylesheet: str | None = None
    page: Callable[[Brief], object] | None = None
    """Makes a sheet's typed data, which its template gets as `page`."""
    face: Callable[[Brief, Fields], object] | None = None
    """Makes one card's typed data, which its template gets as `face`."""
    order: Callable[[Brief], Sequence[Any]] | None = None
    """Lists a deck's items in the order in which they print, if that is not the order of their list."""
    check: Callable[[Brief], Iterable[Diagnostic]] | None = None
    """Finds what the layout's schema cannot. `tablepack check` runs it in every variant."""
    steps: Callable[[Mapping[str, Any]], Sequence[tuple[Any, Any]]] | None = None
    """Lists a source's steps of play, each with its section, or with None if it is a card."""
    fits: Sequence[Fit] = ()
    """The ways in which it can be set, of which the first that fits is kept."""
    larger: Sequence[Fit] = ()
    """These ways are tried before the usual one, so that a few words are not lost on a page."""
    least_points: float | None = None
    """If the layout chooses its own type sizes, what overflows may be set smaller, down to this size."""
