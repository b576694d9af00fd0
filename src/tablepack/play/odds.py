"""The exact chance of each ending. They assume that nobody interrupts."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from tablepack import limits
from tablepack.play.explorer import Explorer, TooManyStates
from tablepack.play.loops import can_loop
from tablepack.play.rules import Choice, Way
from tablepack.play.steps import ENDED, Play
from tablepack.play.strategies import Shares, as_advised, at_random

STRATEGIES = ("random", "advised", "best")
CLOSE = 1e-10
"""Chances that are nearer than this are equal. A loop is summed until far less than this is left of it."""

_Chances = dict[int, dict[int, float]]
"""By step and state."""
_Branch = list[tuple[float, int, int]]
"""Each way's chance, what it adds to the state, and where it leads."""


class Odds:
    def __init__(self, play: Play, explorer: Explorer | None = None) -> None:
        self.explorer = (
            explorer if explorer and not play.interruptions else Explorer(replace(play, interruptions=()))
        )
        self._play, self._states, self._endings = play, self.explorer.states, play.endings
        self._best, self._branches = cache(self._solve), cache(self._packed)

    def chances(self, strategy: str) -> dict[int, float]:
        """Give the chance of ending at each step that ends the game, the best first.

        They add up to less than 1 if the strategy can keep to a loop, as advice to try again may.
        """
        ended = {place: 0.0 for group in self._endings for place in group}
        waiting: _Chances = defaultdict(lambda: defaultdict(float))
        waiting[0][self.explorer.start], kept, work = 1.0, self._states.kept, 0
        spread, step = self._spread(strategy), -1
        endless = self._never_ending(spread) if can_loop(self._play) else set()
        while waiting:
            # Each pass goes down all the steps, so that loops inside loops drain together.
            states = waiting.pop(step := min((each for each in waiting if each > step), default=min(waiting)))
            _hold_to_limit(work := work + len(states))
            for state, mass in states.items():
                for chance, change, to in (
                    spread(step, state) if mass > 1e-16 and (step, state) not in endless else ()
                ):
                    if to >= 0:
                        waiting[to][state + change & kept[to]] += mass * chance
                    elif to == ENDED:
                        ended[step] += mass * chance
        return ended

    def worths(self, step: int, state: int, rank: int = 0) -> list[float]:
        """Give each choice's chance of the endings of one rank, if best play follows it."""
        best, (_, *branches) = self._best(rank), self._branches(step, state & self._states.used[step])
        return [self._worth(each, step, state, best, rank) for each in branches]

    def _never_ending(self, spread: Callable[[int, int], _Branch]) -> set[tuple[int, int]]:
        kept, earlier = self._states.kept, defaultdict[tuple[int, int], list[tuple[int, int]]](list)
        endless = {(step, state) for step, states in self.explorer.seen.items() for state in states}
        for step, state in endless:
            for chance, change, to in spread(step, state):
                earlier[(to, state + change & kept[to]) if to >= 0 else (ENDED, 0)] += [(step, state)] * bool(
                    chance
                )
        ending = [(ENDED, 0)]
        for node in ending:  # the list grows as it is read
            ending += (found := endless.intersection(earlier[node]))
            endless -= found
        return endless

    def _spread(self, strategy: str) -> Callable[[int, int], _Branch]:
        """Give a function that mixes a turn's branches as the strategy would."""
        used, steps = self._states.used, self._play.steps

        @cache
        def mixed(step: int, state: int, picked: tuple[int, ...] | None) -> _Branch:
            turn, (skipped, *branches) = self._states.turn(step, state), self._branches(step, state)
            shares: Shares = (as_advised if strategy == "advised" else at_random)(steps[step], turn.choices)
            weights = [share for _, share in shares]
            if picked is not None:
                weights = [(place in picked) / len(picked) for place in range(len(branches))]
            played = 1 - (turn.skipped.chance if turn.skipped else 0)
            parts = zip(weights, branches, strict=True)
            return skipped + [
                (played * w * chance, change, to) for w, ways in parts if w for chance, change, to in ways
            ]

        def spread(step: int, state: int) -> _Branch:
            decides = strategy == "best" and not steps[step].by_facilitator
            picked = tuple(self._best_choices(step, state, len(self._endings) - 1)) if decides else None
            return mixed(step, state & used[step], picked)

        return spread

    def _best_choices(self, step: int, state: int, ranks: int) -> list[int]:
        """Keep the choices that are best for the best ending, then of those for the next best, and so on."""
        kept = list(range(len(self._states.turn(step, state).choices)))
        for rank in range(ranks):
            if kept[1:]:
                worths = self.worths(step, state, rank)
                most = max(worths[place] for place in kept)
                kept = [place for place in kept if worths[place] > most - CLOSE]
        return kept

    def _solve(self, rank: int) -> _Chances:
        """Work back from the endings, and round again while a loop still adds anything."""
        best: _Chances = {step: dict.fromkeys(states, 0.0) for step, states in self.explorer.seen.items()}
        has_loops, work = can_loop(self._play), 0
        while True:
            gain = 0.0
            for step, states in reversed(self.explorer.visits):
                _hold_to_limit(work := work + len(states))
                for state in states:
                    worth = self._state_worth(step, state, best, rank)
                    gain, best[step][state] = max(gain, worth - best[step][state]), worth
            if gain < 1e-14 or not has_loops:
                return best

    def _state_worth(self, step: int, state: int, best: _Chances, rank: int) -> float:
        skipped, *branches = self._branches(step, state & self._states.used[step])
        worths = [self._worth(each, step, state, best, rank) for each in branches]
        if self._play.steps[step].by_facilitator:
            shares = at_random(self._play.steps[step], self._states.turn(step, state).choices)
            played = sum(share * worth for (_, share), worth in zip(shares, worths, strict=True))
        else:
            allowed = [worths[place] for place in self._best_choices(step, state, rank)] if rank else worths
            played = max(allowed, default=0.0)
        if not skipped:
            return played
        return self._worth(skipped, step, state, best, rank) + (1 - skipped[0][0]) * played

    def _worth(self, branch: _Branch, step: int, state: int, best: _Chances, rank: int) -> float:
        worth, kept = 0.0, self._states.kept
        for chance, change, to in branch:
            if to >= 0:
                worth += chance * best[to][state + change & kept[to]]
            elif to == ENDED and step in self._endings[rank]:
                worth += chance
        return worth

    def _packed(self, step: int, state: int) -> list[_Branch]:
        """List the branch on which the step is skipped, which may be empty, and then each choice's."""
        turn = self._states.turn(step, state)

        def branch(ways: Sequence[Way]) -> _Branch:
            return [(way.chance, self._states.after(step, state, way.values) - state, way.to) for way in ways]

        return [branch([turn.skipped] if turn.skipped else []), *(branch(each.ways) for each in turn.choices)]

    def advised(self, step: int, state: int) -> list[Choice]:
        """List the choices that a table which follows the advice may meet."""
        own, choices = self._play.steps[step], self._states.turn(step, state).choices
        return [choice for choice, share in as_advised(own, choices) if share or own.by_facilitator]


def _hold_to_limit(work: int) -> None:
    """A loop that is very rarely left would take too long to sum."""
    if work > 10 * limits.PLAY_STATES:
        raise TooManyStates({})
