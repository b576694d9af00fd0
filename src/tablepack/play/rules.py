"""The rules of one step, on plain values. templates/play/ has the same rules for the browser."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from tablepack.play.steps import PAST_THE_END, RESUME, Band, Effect, Option, Play, Step
from tablepack.play.trees import Values, value_of

_RETURN_OFFSET = 2
"""It keeps the place to return to above 0, even when that is past the end."""


class Way(NamedTuple):
    """One way in which a step can go."""

    chance: float
    values: tuple[int, ...]
    to: int
    total: int | None = None
    """The lowest total of a roll that goes this way."""


class Choice(NamedTuple):
    entered: tuple[int, ...]
    option: int | None
    share: float
    """How many sets of entries it stands for."""
    ways: list[Way]


@dataclass
class Turn:
    """All that can happen at a step, from one set of values."""

    skipped: Way | None = None
    choices: list[Choice] = field(default_factory=list)
    is_stuck: bool = False
    """No option is open, or no entry is valid."""
    bad_totals: dict[int | None, list[int]] = field(default_factory=dict)
    """The totals that are in no band or in two, by the option whose roll it is."""

    @property
    def ways(self) -> list[Way]:
        return [*filter(None, [self.skipped]), *(way for choice in self.choices for way in choice.ways)]


def turn_at(play: Play, step: Step, values: Values, entries: Iterable[tuple[tuple[int, ...], int]]) -> Turn:
    """`entries` are the sets of entries to try, each with how many it stands for."""
    turn, holds = Turn(), value_of(step.condition, values)
    if step.is_judged or not holds:
        turn.skipped = leaving(play, step, values, step.below)._replace(chance=0.5 if holds else 1)
    for entered, count in entries if holds else ():
        with_entries = with_entered(step, values, entered)
        if value_of(step.valid, with_entries):
            after = moved(play, with_entries, step.effects)
            places = open_options(step, after) if step.options else [None]
            turn.is_stuck |= not places
            turn.choices += [Choice(entered, at, count, _ways(play, step, at, after, turn)) for at in places]
    turn.is_stuck |= bool(holds) and not turn.choices
    return turn


def every_entry(play: Play, step: Step) -> Iterator[tuple[int, ...]]:
    return product(*(range(play.tracks[each].least, play.tracks[each].most + 1) for each in step.entries))


def with_entered(step: Step, values: Values, entered: Values) -> Values:
    given = dict(zip(step.entries, entered, strict=True))
    return [given.get(track, value) for track, value in enumerate(values)] if given else values


def open_options(step: Step, values: Values) -> list[int | None]:
    return [place for place, option in enumerate(step.options) if value_of(option.condition, values)]


def moved(play: Play, values: Values, effects: Iterable[Effect]) -> list[int]:
    """Apply effects one after another. A track stops at its ends."""
    after = list(values)
    for effect in effects:
        track, value = play.tracks[effect.track], int(value_of(effect.value, after))
        value += after[effect.track] if effect.how == "change" else 0
        after[effect.track] = min(max(value, track.least), track.most)
    return after


def leaving(play: Play, step: Step, values: Values, to: int) -> Way:
    """Going into an interruption notes the step to return to, and going out of one takes the note back."""
    *tracks, returns_to = values
    goes_inside = to >= 0 and play.steps[to].interrupts
    if goes_inside and not step.interrupts:
        returns_to = step.below + _RETURN_OFFSET
    elif step.interrupts and not goes_inside:
        if to in (RESUME, PAST_THE_END):
            to = returns_to - _RETURN_OFFSET if returns_to else RESUME
        returns_to = 0
    return Way(1, (*tracks, returns_to), to)


def _ways(play: Play, step: Step, place: int | None, values: Values, turn: Turn) -> list[Way]:
    option: Option | None = None if place is None else step.options[place]
    values, roll = (moved(play, values, option.effects), option.roll) if option else (values, step.roll)

    def way(band: Band | None) -> Way:
        after = moved(play, values, band.effects) if band else values
        return leaving(play, step, after, step.destination(option, band))

    if roll is None or not value_of(roll.condition, values):
        return [way(None)]
    lowest = 1 + value_of(roll.plus, values)
    totals = [
        [total for total in range(lowest, lowest + roll.die) if band.holds(total)] for band in roll.bands
    ]
    covered = sorted(total for each in totals for total in each)
    if covered != list(range(lowest, lowest + roll.die)):
        bad = [total for total in range(lowest, lowest + roll.die) if covered.count(total) != 1]
        turn.bad_totals[place] = bad
    return [
        way(band)._replace(chance=len(own) / roll.die, total=own[0])
        for band, own in zip(roll.bands, totals, strict=True)
        if own
    ]
