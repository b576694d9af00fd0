"""Which tracks still matter at each step. One that no later condition depends on is no part of the state."""

from collections.abc import Iterable, Sequence

from tablepack.play.steps import PAST_THE_END, RESUME, Effect, Play, Roll, Step
from tablepack.play.trees import Tree, tracks_in


def trees_of(step: Step) -> list[Tree]:
    return [
        step.condition,
        step.valid,
        *(option.condition for option in step.options),
        *(tree for roll in rolls_of(step) for tree in (roll.condition, roll.plus)),
        *(effect.value for effect in effects_of(step)),
    ]


def effects_of(step: Step) -> list[Effect]:
    bands = [band for roll in rolls_of(step) for band in roll.bands]
    return [effect for each in (step, *step.options, *bands) for effect in each.effects]


def rolls_of(step: Step) -> list[Roll]:
    return list(filter(None, [step.roll, *(option.roll for option in step.options)]))


def touched(effects: Sequence[Effect], *trees: Tree) -> set[int]:
    return {each.track for each in effects} | tracks_in(*trees, *(each.value for each in effects))


def touched_by(steps: Iterable[Step]) -> set[int]:
    """Give the tracks that these steps read or write."""
    return set().union(*(touched(effects_of(step), *trees_of(step)) | set(step.entries) for step in steps))


def live_tracks(play: Play) -> list[set[int]]:
    """Give, for each step, the tracks whose values on arriving there can still decide something."""
    live: list[set[int]] = [set() for _ in play.steps]
    ordinary = [place for place, step in enumerate(play.steps) if not step.interrupts]
    interrupted = touched_by(step for step in play.steps if step.interrupts)
    callers = [step for step in play.steps if not step.interrupts and _enters_interruption(play, step)]
    while True:
        before = sum(map(len, live))
        on_return = interrupted & set().union(*(live[place] for place in ordinary))
        on_return = on_return.union(*(live[step.below] for step in callers if step.below >= 0))
        starts = (live[each.steps[0]] | tracks_in(each.condition) for each in play.interruptions)
        at_any_moment = set().union(*starts)
        for place, step in reversed(list(enumerate(play.steps))):
            live[place] |= _on_arrival(step, live, on_return) | (set() if step.interrupts else at_any_moment)
        if sum(map(len, live)) == before:
            return live


def _enters_interruption(play: Play, step: Step) -> bool:
    return any(to >= 0 and play.steps[to].interrupts for _, _, to in step.branches())


def _on_arrival(step: Step, live: Sequence[set[int]], on_return: set[int]) -> set[int]:
    def at(to: int) -> set[int]:
        return (
            live[to] if to >= 0 else on_return if step.interrupts and to in (RESUME, PAST_THE_END) else set()
        )

    needed: set[int] = set()
    for option, band, to in step.branches():
        roll = option.roll if option else step.roll
        tracks = _before(band.effects if band else (), at(to))
        tracks |= tracks_in(roll.condition, roll.plus) if roll else set()
        needed |= _before(option.effects, tracks) | tracks_in(option.condition) if option else tracks
    needed = (_before(step.effects, needed) | tracks_in(step.valid)) - set(step.entries)
    return needed | tracks_in(step.condition) | (at(step.below) if step.may_be_skipped else set())


def _before(effects: Sequence[Effect], live: set[int]) -> set[int]:
    live = set(live)
    for effect in reversed(effects):
        if effect.track in live:
            live = (live - {effect.track} if effect.how == "set" else live) | tracks_in(effect.value)
    return live
