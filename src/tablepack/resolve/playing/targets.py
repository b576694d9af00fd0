"""What a step's `go` and `show` can name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import DataPath
from tablepack.play.steps import RESUME, Piece, Track
from tablepack.resolve.scope import Scope
from tablepack.resolve.view import visible
from tablepack.wording import suggest, written

Record = Mapping[str, Any]


@dataclass(frozen=True)
class Chapter:
    """The steps of one component, each with the section that it is in, if any."""

    component: str
    steps: Sequence[tuple[Record | None, Record]]
    interruption: Record | None = None


def card_names(cards: Sequence[object]) -> list[str]:
    """Give what `show` calls each card of a deck: its `id`, or else its place from 1."""
    ids = (visible(each, "id", "") if isinstance(each, Mapping) else "" for each in cards)
    return [str(written(name) or place) for place, name in enumerate(ids, 1)]


class Targets:
    def __init__(self, scope: Scope, tracks: Sequence[Track], chapters: Sequence[Chapter]) -> None:
        self._scope, self._tracks = scope, tracks
        self._chapters = {chapter.component: chapter for chapter in chapters}
        self._places: dict[str, dict[str, int]] = {name: {} for name in self._chapters}
        steps = [(chapter.component, *step) for chapter in chapters for step in chapter.steps]
        for place, (component, *records) in enumerate(steps):
            for record in records:
                if record is not None and "id" in record:
                    self._places[component].setdefault(written(record["id"]), place)

    def step(self, target: str, origin: Chapter, path: DataPath) -> int:
        component, _, name = written(target).rpartition("#")
        component = component or origin.component
        if component not in self._places:
            raise self._fault(f"there is no `{component}` with steps of play", path, component, self._places)
        chapter, places = self._chapters[component], self._places[component]
        if origin.interruption is not None:
            places = {"resume": RESUME} | places
            if chapter.interruption is not None and chapter is not origin:
                position, hint = self._scope.game.position(path), "put the steps of both in one component"
                raise ContentError(
                    Diagnostic("play-target", "one interruption cannot start another", position, hint)
                )
        if name not in places:
            raise self._fault(f"there is no step `{name}` to go to", path, name, places)
        return places[name]

    def piece(self, target: str, path: DataPath) -> Piece:
        scope, (component, _, card) = self._scope, written(target).partition("#")
        entries = {each.id: each for each in scope.printed_entries()}
        if component not in entries:
            raise self._fault(f"there is no `{component}` to show", path, component, entries)
        if entries[component].audience == "facilitator":
            message, hint = (
                f"`{component}` is the facilitator's, so it cannot be shown",
                "show the table's copy",
            )
            raise ContentError(Diagnostic("spoiler", message, scope.game.position(path), hint))
        cards = scope.decks.get(component.replace("-", "_"), ()) if card else ()
        known = dict.fromkeys(card_names(cards))
        picking = next((at for at, each in enumerate(self._tracks) if each.id == card and each.levels), None)
        for name in [card] * bool(card) if picking is None else self._tracks[picking].level_names:
            if name not in known:
                raise self._fault(f"`{component}` has no card `{name}`", path, name, known)
        return Piece(component, card) if picking is None else Piece(component, track=picking)

    def _fault(self, message: str, path: DataPath, name: str, known: Mapping[str, object]) -> ContentError:
        return ContentError(
            Diagnostic("play-target", message, self._scope.game.position(path), suggest(name, known))
        )
