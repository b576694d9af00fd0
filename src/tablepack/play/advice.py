"""Holding a game's advice to its odds."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

from tablepack.play.explorer import Explorer
from tablepack.play.lines import Lines, Move
from tablepack.play.odds import CLOSE, Odds


def bad_advice(explorer: Explorer) -> Iterator[tuple[int, list[Move], int, tuple[float, float]]]:
    """Yield each option to avoid that is the best bet at some point which following the advice reaches.

    Each comes as its step, a line to that point, its place, and its chance with the best of the others'.
    """
    steps = explorer.play.steps
    warning = [
        not step.by_facilitator and any(each.advice == "avoid" for each in step.options) for step in steps
    ]
    if not any(warning) or not explorer.play.endings:
        return
    odds = Odds(explorer.play, explorer)
    lines = Lines(odds.explorer, allowed=odds.advised)

    def is_best(place: int, option: int, step: int, state: int) -> bool:
        return step == place and option in _best_to_avoid(odds, step, state)

    for step, states in sorted(_following_advice(odds).items()):
        for option in sorted(
            {each for state in states if warning[step] for each in _best_to_avoid(odds, step, state)}
        ):
            node, line = lines.reaching(partial(is_best, step, option))
            yield step, line, option, _best_to_avoid(odds, *node)[option]


def _following_advice(odds: Odds) -> dict[int, set[int]]:
    states = odds.explorer.states

    @cache
    def moves(step: int, state: int) -> set[tuple[int, int]]:
        ways = [
            states.turn(step, state).skipped,
            *(way for each in odds.advised(step, state) for way in each.ways),
        ]
        return {
            (states.after(step, state, way.values) - state, way.to) for way in ways if way and way.to >= 0
        }

    seen, waiting = (
        defaultdict[int, set[int]](set),
        defaultdict[int, set[int]](set, {0: {odds.explorer.start}}),
    )
    while waiting:
        new = waiting.pop(step := min(waiting)) - seen[step]
        seen[step] |= new
        for state in new:
            for change, to in moves(step, state & states.used[step]):
                waiting[to].add(state + change & states.kept[to])
    return seen


def _best_to_avoid(odds: Odds, step: int, state: int) -> dict[int, tuple[float, float]]:
    """Give the option to avoid that beats every other open one, if there is one, with the two chances."""
    worths: dict[int, float] = {}
    for choice, worth in zip(
        odds.explorer.states.turn(step, state).choices, odds.worths(step, state), strict=True
    ):
        worths[choice.option or 0] = max(worth, worths.get(choice.option or 0, 0))
    if len(worths) < 2:
        return {}
    best, second, *_ = sorted(worths, key=worths.__getitem__, reverse=True)
    is_bad = (
        odds.explorer.play.steps[step].options[best].advice == "avoid"
        and worths[best] > worths[second] + CLOSE
    )
    return {best: (worths[best], worths[second])} if is_bad else {}
