"""The rules of one step, on plain values. templates/play/ has the same rules for the browser."""

from collections import Counter
from collections.abc import Iterable, Iterator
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


def skip_chance(step: Step, values: Values) -> float:
    """A `when` holds half the time."""
    return 1 if not value_of(step.condition, values) else 0.5 if step.is_judged else 0


def every_entry(play: Play, step: Step) -> Iterator[tuple[int, ...]]:
    return product(*(range(play.tracks[each].least, play.tracks[each].most + 1) for each in step.entries))


def with_entered(step: Step, values: Values, entered: Values) -> Values:
    given = dict(zip(step.entries, entered, strict=True))
    return [given.get(track, value) for track, value in enumerate(values)] if given else values


def entering(play: Play, step: Step, values: Values, entered: Values) -> list[int] | None:
    """Take the entries and make the step's own moves. Give None if the entries are not valid."""
    values = with_entered(step, values, entered)
    return moved(play, values, step.effects) if value_of(step.valid, values) else None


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


def ways(play: Play, step: Step, option: Option | None, values: Values) -> tuple[list[Way], list[int]]:
    """List the ways on through an open option, or through a step that has none, after `entering` it.

    The second list has any totals of its roll that are in no band, or in two.
    """
    values, roll = (moved(play, values, option.effects), option.roll) if option else (values, step.roll)

    def way(band: Band | None) -> Way:
        after = moved(play, values, band.effects) if band else values
        return leaving(play, step, after, step.destination(option, band))

    if roll is None or not value_of(roll.condition, values):
        return [way(None)], []
    lowest = 1 + value_of(roll.plus, values)
    totals = [list(filter(band.holds, range(lowest, lowest + roll.die))) for band in roll.bands]
    covered = Counter(total for each in totals for total in each)
    bands = zip(roll.bands, totals, strict=True)
    found = [way(band)._replace(chance=len(own) / roll.die, total=own[0]) for band, own in bands if own]
    return found, [total for total in range(lowest, lowest + roll.die) if covered[total] != 1]
