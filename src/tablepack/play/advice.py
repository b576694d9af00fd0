"""Holding a game's advice to its odds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from tablepack.play.explorer import Explorer, Waiting
from tablepack.play.lines import Allowed, Lines, Move
from tablepack.play.odds import Odds
from tablepack.play.strategies import as_advised, shares


def bad_advice(explorer: Explorer) -> Iterator[tuple[int, list[Move], int, tuple[float, float]]]:
    """Yield each option to avoid that is the best bet at some point which following the advice reaches.

    Each comes as its step, a line to that point, its place, and its chance with the best of the others'.
    """
    steps = explorer.play.steps
    warning = [
        at
        for at, step in enumerate(steps)
        if not step.by_facilitator and any(each.advice == "avoid" for each in step.options)
    ]
    if not warning or not explorer.play.endings:
        return
    odds = Odds(explorer.play, explorer)
    tables = [shares(odds.explorer.states, step, as_advised) for step in steps]

    def is_advised(step: int, state: int, option: int) -> object:
        return tables[step][state & tables[step].mask][option] or steps[step].by_facilitator

    # Most games have no such point anywhere, which spares following the advice.
    suspect = {
        step: found
        for step in warning
        if (found := _best_to_avoid(odds, step, list(odds.explorer.seen[step])))
    }
    reached, lines = (
        _reached(odds.explorer, is_advised) if suspect else {},
        Lines(odds.explorer, allowed=is_advised),
    )
    for step, found in suspect.items():
        for option in sorted({found[state][0] for state in found.keys() & reached.get(step, ())}):
            points = {(step, state) for state in found if found[state][0] == option}
            (_, state), line = lines.reaching(lambda *node, points=points: node in points)
            yield step, line, *found[state]


def _reached(explorer: Explorer, allowed: Allowed) -> Waiting:
    seen, waiting = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set, {0: {explorer.start}})
    while steps := [step for step in waiting if step >= 0]:
        new = waiting.pop(step := min(steps)) - seen[step]
        seen[step] |= new
        explorer.advance(step, new, waiting, partial(allowed, step))
    return seen


def _best_to_avoid(
    odds: Odds, step: int, states: Sequence[int]
) -> dict[int, tuple[int, tuple[float, float]]]:
    """Give each state where an option to avoid beats all the others, with its place and the two chances."""
    tables, played = odds.explorer.tables[step], list(odds.explorer.played(step, set(states)))
    # An option that only the timer forces is no rival, since the table cannot pick it.
    columns = [
        [worth[0] if worth and option.timeout != "only" else -1 for worth in column]
        for option, column in zip(tables.step.options, odds.under_best_play(step, played), strict=True)
    ]
    by_state, found = dict(zip(played, zip(*columns, strict=True), strict=True)), {}
    avoided = [option.advice == "avoid" for option in tables.step.options]
    # Few rows are distinct, and in fewer still is an option to avoid alone at the top.
    telling = {
        row for row in set(by_state.values()) if avoided[row.index(max(row))] and row.count(max(row)) == 1
    }
    for state in (each for each in states if tables.skips[each & tables.skips.mask] < 1) if telling else ():
        rows = [by_state[state + entry.change] for entry in tables.entries[state & tables.entries.mask]]
        if not telling.isdisjoint(rows):
            chances = tuple(map(max, zip(*rows, strict=True)))
            best = chances.index(max(chances))
            if (
                avoided[best]
                and 0 <= (other := max((*chances[:best], *chances[best + 1 :]), default=-1)) < chances[best]
            ):
                found[state] = best, (chances[best], other)
    return found
