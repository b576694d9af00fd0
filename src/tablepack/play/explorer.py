"""Visiting every state that play can reach."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import prod

from tablepack import limits
from tablepack.play.liveness import touched_by
from tablepack.play.states import States
from tablepack.play.steps import ENDED, RESUME, Play
from tablepack.play.tables import StepTables, leaving_to
from tablepack.play.trees import tracks_in, value_of

_ANSWER_COST = 10
"""Working out an answer for a table takes about as long as visiting this many states."""

Waiting = dict[int, set[int]]
"""States, by where they are going."""


class TooManyStates(Exception):
    def __init__(self, values: dict[int, int]) -> None:
        super().__init__()
        self.values = values
        """How many values each track takes, for the tracks that multiply the states."""


class Explorer:
    """An interruption is explored once for each state of the tracks that it uses, wherever it starts.

    Its states carry the one that it started from in their upper bits, which pairs each start with its ends.
    """

    def __init__(self, play: Play) -> None:
        self.play, self.states = play, States(play)
        self.seen: Waiting = defaultdict(set)
        self.visits: list[tuple[int, set[int]]] = []
        """Each step's new states, in the order in which they were found."""
        self.tables = [StepTables(play, self.states, step, self._spend_on_answers) for step in play.steps]
        self.interruptions: list[tuple[int, dict[int, list[tuple[int, int]]]]] = [
            (
                self.states.bits(touched_by(play.steps[at] for at in each.steps) | tracks_in(each.condition)),
                {},
            )
            for each in play.interruptions
        ]
        """Each one's mask, and by the part that it picks, what each way out adds and where that leads."""
        self._spent = 0
        for step in play.steps:
            sizes = {each: play.tracks[each].most - play.tracks[each].least + 1 for each in step.entries}
            if prod(sizes.values()) > limits.ENTRIES:
                raise TooManyStates(sizes)
        self.start = self.states.arriving(self.states.packed(play.start), 0)
        self._flood(0, {self.start})

    def played(self, step: int, states: set[int]) -> set[int]:
        """Give the states in which the step's options are then weighed."""
        skips, entries = self.tables[step].skips, self.tables[step].entries
        if self.play.steps[step].condition is not True:
            states = {state for state in states if skips[state & skips.mask] < 1}
        if not (mask := entries.mask) and self.play.steps[step].valid is True:
            return states
        return {state + entry[0] for state in states for entry in entries[state & mask]}

    def advance(
        self,
        step: int,
        states: set[int],
        waiting: Waiting,
        allowed: Callable[[int, int], object] | None = None,
    ) -> None:
        """Add all that follows these states. `allowed` is asked whether a state may take an option."""
        tables, kept = self.tables[step], self.states.kept
        for state in states if self.play.steps[step].may_be_skipped else ():
            if tables.skips[state & tables.skips.mask]:
                change, to, _, _ = tables.skipped[state & tables.skipped.mask]
                waiting[to].add(state + change & kept[to] if to >= 0 else state + change)
        played = self.played(step, states)
        for place, table in enumerate(tables.options):
            mask = table.mask
            for state in (each for each in played if allowed(each, place)) if allowed else played:
                for change, to, _, _ in table[state & mask] or ():
                    waiting[to].add(state + change & kept[to] if to >= 0 else state + change)

    def onward(self, step: int, state: int) -> Iterator[tuple[int, int]]:
        """Yield each step that can follow one state, interruptions included, with the state there."""
        tables, arriving = self.tables[step], self.states.arriving
        if tables.skips[state & tables.skips.mask]:
            change, to, _, _ = tables.skipped[state & tables.skipped.mask]
            yield to, arriving(state + change, to)
        for entry, _, exits in tables.choices(state):
            for change, to, _, _ in exits:
                yield to, arriving(state + entry.change + change, to)
        for mask, ends in () if tables.step.interrupts else self.interruptions:
            for change, to in ends[state & mask]:
                yield (place := step if to == RESUME else to), arriving(state + change, place)

    def _flood(self, first: int, states: set[int]) -> Waiting:
        """Visit all that follows, a pass down the steps at a time. Give the ways out that were found."""
        waiting, step, kept = defaultdict[int, set[int]](set, {first: states}), -1, self.states.kept
        while steps := [each for each in waiting if each >= 0]:
            step = min((each for each in steps if each > step), default=min(steps))
            if new := waiting.pop(step) - self.seen[step]:
                self.seen[step] |= new
                self.visits.append((step, new))
                self._spend(len(new))
                self.advance(step, new, waiting)
                for number, (mask, ends) in enumerate(
                    () if self.play.steps[step].interrupts else self.interruptions
                ):
                    self._interrupt(number, {state & mask for state in new} - ends.keys())
                    for state in new:
                        for change, to in ends[state & mask]:
                            to = step if to == RESUME else to
                            waiting[to].add(state + change & kept[to] if to >= 0 else 0)
        return waiting

    def _interrupt(self, number: int, starts: set[int]) -> None:
        states, interruption, (_, ends) = (
            self.states,
            self.play.interruptions[number],
            self.interruptions[number],
        )
        ends |= {state: [] for state in starts}
        first, width = interruption.steps[0], states.width
        allowed = (state for state in starts if value_of(interruption.condition, states.unpacked(state)))
        marked = {(state + 1) << width | states.arriving(state, first) for state in allowed}
        for to, found in self._flood(first, marked).items():
            for state in found:
                start, end = (state >> width) - 1, state & (1 << width) - 1
                ends[start].append((end - start, leaving_to(to) if to < ENDED else to))

    def _spend_on_answers(self, count: int) -> None:
        self._spend(count * _ANSWER_COST)

    def _spend(self, states: int) -> None:
        self._spent += states
        if self._spent > limits.PLAY_STATES:
            fullest = max(self.seen.values(), key=len)
            masks = [self.states.bits([track]) for track in range(len(self.play.tracks))]
            counts = [len({state & mask for state in fullest}) for mask in masks]
            raise TooManyStates({track: count for track, count in enumerate(counts) if count > 1})
