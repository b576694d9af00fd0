"""The exact chance of each ending, worked back from the endings. It assumes that nobody interrupts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from operator import mul

from tablepack import limits
from tablepack.play.explorer import Explorer, TooManyStates
from tablepack.play.loops import can_loop
from tablepack.play.steps import ENDED, Play
from tablepack.play.strategies import as_advised, at_random, shares
from tablepack.play.tables import Exit

STRATEGIES = ("random", "advised", "best")
_SETTLED = 1e-14
"""A loop is summed until a pass adds less than this."""

Worth = tuple[float, ...]
"""Each rank's chance, rounded so that equals compare equal, and then each ending's exact chance."""


class Odds:
    def __init__(self, play: Play, explorer: Explorer | None = None) -> None:
        is_usable = explorer is not None and not play.interruptions
        self.explorer = explorer if explorer and is_usable else Explorer(replace(play, interruptions=()))
        self._play, self._endings = play, [place for rank in play.endings for place in rank]
        ends = list(accumulate(map(len, play.endings), initial=0))
        self._ranks = list(map(slice, ends, ends[1:]))
        self._nothing = self._worth([0.0] * len(self._endings))
        self._solved = cache(self._solve)

    def chances(self, strategy: str) -> dict[int, float]:
        """Give the chance of ending at each step that ends the game, the best first.

        They add up to less than 1 if the strategy can keep to a loop, as advice to try again may.
        """
        worth = self._solved(strategy)[0][self.explorer.start]
        return dict(zip(self._endings, worth[len(self._ranks) :], strict=True))

    def under_best_play(self, step: int, states: Sequence[int]) -> list[list[Worth]]:
        """For each option, give its worth in each state in which it is weighed. A shut one's is empty."""
        return self._by_option(step, states, self._solved("best"))

    def _solve(self, strategy: str) -> dict[int, dict[int, Worth]]:
        known = {step: dict.fromkeys(states, self._nothing) for step, states in self.explorer.seen.items()}
        has_loops, work = can_loop(self._play), 0
        while True:
            gain = 0.0
            for step, states in reversed(self.explorer.visits):
                if (work := work + len(states)) > 5 * limits.PLAY_STATES:  # a loop that is very rarely left
                    raise TooManyStates({})
                found = self._of_step(step, states, strategy, known)
                for state, worth in found.items() if has_loops and gain < _SETTLED else ():
                    gain = max(
                        gain, *(abs(new - old) for new, old in zip(worth, known[step][state], strict=True))
                    )
                known[step] |= found
            if gain < _SETTLED:
                return known

    def _of_step(
        self, step: int, states: set[int], strategy: str, known: dict[int, dict[int, Worth]]
    ) -> dict[int, Worth]:
        tables, played = self.explorer.tables[step], list(self.explorer.played(step, states))
        own, options = tables.step, self._by_option(step, played, known)
        picks_best = strategy == "best" and not own.by_facilitator
        if picks_best or not own.options:
            chosen = dict(zip(played, map(max, zip(*options, strict=True)), strict=True))
        else:
            table = shares(self.explorer.states, own, as_advised if strategy == "advised" else at_random)
            rows = zip(played, zip(*options, strict=True), strict=True)
            chosen = {
                state: self._mixed(zip(table[state & table.mask], row, strict=True)) for state, row in rows
            }
        if not own.may_be_skipped and not tables.entries.mask:
            return chosen

        def worth(state: int) -> Worth:
            skip, entries = (
                tables.skips[state & tables.skips.mask],
                tables.entries[state & tables.entries.mask],
            )
            ways = (
                [(skip, self._of_exits(step, state, [tables.skipped[state & tables.skipped.mask]], known))]
                if skip
                else []
            )
            if skip < 1 and (picks_best or len(entries) == 1):
                ways.append((1 - skip, max(chosen[state + entry.change] for entry in entries)))
            elif skip < 1:
                total = sum(entry.share for entry in entries)
                ways += [
                    ((1 - skip) * entry.share / total, chosen[state + entry.change]) for entry in entries
                ]
            return self._mixed(ways)

        return {state: worth(state) for state in states}

    def _by_option(
        self, step: int, states: Sequence[int], known: dict[int, dict[int, Worth]]
    ) -> list[list[Worth]]:
        kept, columns = self.explorer.states.kept, []
        for table in self.explorer.tables[step].options:
            mask, column = table.mask, list[Worth]()
            for state in states:
                if (exits := table[state & mask]) is None:
                    column.append(())
                elif (
                    len(exits) == 1 and (to := exits[0][1]) >= 0
                ):  # by far the commonest, so it is kept quick
                    column.append(known[to][state + exits[0][0] & kept[to]])
                else:
                    column.append(self._of_exits(step, state, exits, known))
            columns.append(column)
        return columns

    def _of_exits(
        self, step: int, state: int, exits: Sequence[Exit], known: dict[int, dict[int, Worth]]
    ) -> Worth:
        if exits[0].to == ENDED:
            return self._worth([float(place == step) for place in self._endings])
        kept = self.explorer.states.kept
        return self._mixed((chance, known[to][state + change & kept[to]]) for change, to, chance, _ in exits)

    def _mixed(self, ways: Iterable[tuple[float, Worth]]) -> Worth:
        weights, worths = zip(*[way for way in ways if way[0]], strict=True)
        if len(worths) == 1 or worths.count(worths[0]) == len(worths):
            return worths[0]  # type: ignore[no-any-return]
        chances = list(zip(*worths, strict=True))[len(self._ranks) :]
        return self._worth([sum(map(mul, weights, each)) for each in chances])

    def _worth(self, chances: Sequence[float]) -> Worth:
        return (*[round(sum(chances[rank]), 10) for rank in self._ranks], *chances)
