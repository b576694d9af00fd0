"""A variant's play, gathered from the components whose layouts give steps, or else from its extension."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.extension import DataPath
from tablepack.model.config import GAME_FILE
from tablepack.model.document import Origin
from tablepack.play.liveness import effects_of, rolls_of
from tablepack.play.numbering import card_numbers
from tablepack.play.steps import Play, Step
from tablepack.play.trees import tracks_in
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.playing.steps import read_play
from tablepack.resolve.playing.targets import Chapter
from tablepack.resolve.playing.tracks import declared_tracks, read_tracks
from tablepack.wording import suggest, written

_PLAY_KEYS = {"if", "change", "set", "options", "roll", "go", "end", "enter", "timer", "show", "vote"}


@dataclass(frozen=True)
class Playing:
    play: Play
    """It has no steps if the game has no play."""
    faults: Sequence[Diagnostic]
    origin: Origin
    after_play: Sequence[Mapping[str, Any]] = ()
    """The rows that an extension gives for the debrief."""

    @cached_property
    def branches(self) -> bool:
        return any(
            step.may_be_skipped or any(0 <= to != step.below for _, _, to in step.branches())
            for step in self.play.steps
        )

    @cached_property
    def kept_in_mind(self) -> set[int]:
        """The tracks on no board that paper never names, as each condition on them has its own words."""
        off_board = {at for at, track in enumerate(self.play.tracks) if track.place == "none"}
        rolls = [roll for step in self.play.steps for roll in rolls_of(step)]
        parts: list[Any] = [
            *rolls,
            *self.play.interruptions,
            *(p for s in self.play.steps for p in (s, *s.options)),
        ]
        effects = [each for step in self.play.steps for each in effects_of(step)]
        return off_board - tracks_in(
            *(each.condition for each in parts if not each.words("if_text")),
            *(roll.plus for roll in rolls),
            *(each.value for each in effects if each.track not in off_board),
        )

    def place_of(self, path: DataPath) -> int | None:
        """Find a step by where it was typed, since several components may read one file."""
        return self._places.get((self.origin.position(path), path[-1:])) if self._places else None

    def step_at(self, path: DataPath) -> Step | None:
        return None if (place := self.place_of(path)) is None else self.play.steps[place]

    @cached_property
    def _places(self) -> dict[object, int]:
        steps = enumerate(self.play.steps)
        return {(self.origin.position(step.path), step.path[-1:]): at for at, step in steps if step.component}

    @cached_property
    def numbers(self) -> dict[int, int]:
        """The number on each step that is a card, by its place."""
        steps, numbers = self.play.steps, dict[int, int]()
        for component in dict.fromkeys(
            step.component for step in steps if step.component and not step.section
        ):
            places = [place for place, step in enumerate(steps) if step.component == component]
            numbers |= card_numbers(self.play, places, [written(steps[at].words("title")) for at in places])
        return numbers

    def number_at(self, path: DataPath) -> int | None:
        return None if (place := self.place_of(path)) is None else self.numbers.get(place)


def read(resolved: ResolvedGame, chapters: Sequence[Chapter], version: int) -> Playing:
    """`chapters` are those of every component that could give steps."""
    game, scope = resolved.game, resolved.private
    start = game.config.play
    if start is None and (made := _of_extension(resolved)):
        chapter = Chapter("", [(None, each) for each in made["steps"]])
        play, faults = read_play(scope, read_tracks(scope, made["tracks"], version), [chapter], version)
        return Playing(play, faults, game, made.get("after_play", ()))
    tracks = read_tracks(scope, declared_tracks(scope), version)
    first = [
        each for each in chapters if each.component == start and each.steps and each.interruption is None
    ]
    if not first:
        return Playing(Play(tracks, ()), list(_without_a_start(resolved, chapters)), game)
    named = {name.partition("#")[0] for each in chapters for _, step in each.steps for name in _jumps(step)}
    others = [
        each
        for each in chapters
        if each is not first[0]
        and each.steps
        and (each.component in named or each.interruption or _play_keys(each))
    ]
    # A second printing of the same steps, such as an answer key, is not more play.
    distinct: dict[object, Chapter] = {}
    for chapter in (*first[:1], *others):
        distinct.setdefault(scope.position_of(chapter.steps[0][1]), chapter)
    return Playing(*read_play(scope, tracks, list(distinct.values()), version), game)


def _of_extension(resolved: ResolvedGame) -> Mapping[str, Any] | None:
    if (play := resolved.game.extension.play) is None:
        return None
    showable = [each.id for each in resolved.private.printed_entries() if each.audience != "facilitator"]
    return play({**resolved.private.names, "showable": showable}, resolved.variant)


def _without_a_start(resolved: ResolvedGame, chapters: Sequence[Chapter]) -> Iterator[Diagnostic]:
    game, known = resolved.game, [each.component for each in chapters if each.interruption is None]
    if game.config.play is not None:
        message = f"there is no script or timeline `{game.config.play}` to start play at"
        yield Diagnostic(
            "play-target", message, game.position((GAME_FILE, "play")), suggest(game.config.play, known)
        )
        return
    for chapter in chapters:
        for step, key in _play_keys(chapter)[:1]:
            message = f"this step has `{key}`, but game.yaml does not say where play starts"
            hint = f"add `play: {chapter.component}` there, so that every line is checked"
            yield Diagnostic("play-target", message, resolved.private.position_of(step), hint)


def _play_keys(chapter: Chapter) -> list[tuple[Mapping[str, Any], str]]:
    """A script that is not played may still have a `when`, as a condition in prose."""
    return [
        (step, key)
        for section, step in chapter.steps
        for key in step
        if key in _PLAY_KEYS or (key == "when" and section is None)
    ]


def _jumps(record: Any) -> Iterator[str]:
    """Yield each `go` to another component, from a step or from anything in it."""
    if "#" in (target := written(record.get("go", ""))):
        yield target
    for part in (*record.get("options", ()), *record.get("roll", {}).get("bands", ())):
        yield from _jumps(part)
