"""The exact chance of each ending, worked back from the endings. It assumes that nobody interrupts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, compress
from operator import mul

from tablepack import limits
from tablepack.play.explorer import Explorer, TooManyStates
from tablepack.play.loops import can_loop
from tablepack.play.steps import Play
from tablepack.play.strategies import as_advised, at_random, shares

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
        self._endings_worth = {
            end: self._worth([float(place == end) for place in self._endings]) for end in self._endings
        }
        self._solved = cache(self._solve)
        self._mixed = lru_cache(maxsize=4096)(self._mix)  # many states lead to the same few worths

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
            chosen = {state: self._mixed(table[state & table.mask], row) for state, row in rows}
        if not own.may_be_skipped and not tables.entries.mask:
            return chosen
        skips, kept = tables.skips, self.explorer.states.kept
        enters_best = strategy != "random" and not own.by_facilitator  # advice is only ever on options

        def worth(state: int) -> Worth:
            if skip := skips[state & skips.mask]:
                change, to, _, _ = tables.skipped[state & tables.skipped.mask]
                skipped = known[to][state + change & kept[to]]
                if skip == 1:
                    return skipped
            entries = tables.entries[state & tables.entries.mask]
            worths = tuple([chosen[state + entry[0]] for entry in entries])
            if enters_best or len(entries) == 1:
                played = max(worths)
            else:
                total = sum(entry.share for entry in entries)
                played = self._mixed(tuple([entry.share / total for entry in entries]), worths)
            return self._mixed((skip, 1 - skip), (skipped, played)) if skip else played

        return {state: worth(state) for state in states}

    def _by_option(
        self, step: int, states: Sequence[int], known: dict[int, dict[int, Worth]]
    ) -> list[list[Worth]]:
        kept, columns = self.explorer.states.kept, []
        for table in self.explorer.tables[step].options:
            mask, column = table.mask, list[Worth]()
            rolls = defaultdict[int, list[int]](list)
            for state in states:
                if (exits := table[state & mask]) is None:
                    column.append(())
                elif len(exits) > 1:
                    rolls[state & mask].append(len(column))
                    column.append(())
                elif (to := exits[0][1]) >= 0:
                    column.append(known[to][state + exits[0][0] & kept[to]])
                else:
                    column.append(self._endings_worth[step])
            # States that roll alike are worked out together, a band at a time.
            for part, places in rolls.items():
                exits, own = table[part] or [], [states[place] for place in places]
                bands = (
                    [known[to][state + change & kept[to]] for state in own] for change, to, _, _ in exits
                )
                chances = tuple(each.chance for each in exits)
                for place, worths in zip(places, zip(*bands, strict=True), strict=True):
                    column[place] = self._mixed(chances, worths)
            columns.append(column)
        return columns

    def _mix(self, weights: tuple[float, ...], worths: tuple[Worth, ...]) -> Worth:
        weights, worths = tuple(filter(None, weights)), tuple(compress(worths, weights))
        if worths.count(worths[0]) == len(worths):
            return worths[0]
        chances = list(zip(*worths, strict=True))[len(self._ranks) :]
        return self._worth([sum(map(mul, weights, each)) for each in chances])

    def _worth(self, chances: Sequence[float]) -> Worth:
        return (*[round(sum(chances[rank]), 10) for rank in self._ranks], *chances)
