"""Visiting every state that play can reach."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import prod

from tablepack import limits
from tablepack.play.liveness import touched_by
from tablepack.play.states import States
from tablepack.play.steps import ENDED, RESUME, Play
from tablepack.play.trees import tracks_in, value_of

Moves = dict[int, list[tuple[int, int]]]
"""By the part of a state that is used: what each way on adds to the state, and where it leads."""

_TURN_COST = 20
"""Working out a turn takes about as long as visiting this many states."""


class TooManyStates(Exception):
    def __init__(self, values: dict[int, int]) -> None:
        super().__init__()
        self.values = values
        """How many values each track takes, for the tracks that multiply the states."""


def leaving_to(step: int) -> int:
    """Name the way out of an interruption to a step, or name that step again from the way out."""
    return ENDED - 1 - step


class Explorer:
    """An interruption is explored once for each state of the tracks that it uses, wherever it starts.

    Its states carry the one that it started from in their upper bits, which pairs each start with its ends.
    """

    def __init__(self, play: Play) -> None:
        self.play, self.states = play, States(play)
        self.seen: dict[int, set[int]] = defaultdict(set)
        self.visits: list[tuple[int, set[int]]] = []
        """Each step's new states, in the order in which they were found."""
        self._moves: list[Moves] = [{} for _ in play.steps]
        self.interruptions: list[tuple[int, Moves]] = [
            (
                self.states.bits(touched_by(play.steps[at] for at in each.steps) | tracks_in(each.condition)),
                {},
            )
            for each in play.interruptions
        ]
        self._count = 0
        for step in play.steps:
            sizes = {each: play.tracks[each].most - play.tracks[each].least + 1 for each in step.entries}
            if prod(sizes.values()) > limits.ENTRIES:
                raise TooManyStates(sizes)
        self.start = self.states.arriving(self.states.packed(play.start), 0)
        self._flood(0, {self.start})

    def ways_on(self, step: int) -> list[tuple[int, Moves]]:
        """List the step's own moves, then those of each interruption, each with the mask that picks them."""
        own = (self.states.used[step], self._moves[step])
        return [own] if self.play.steps[step].interrupts else [own, *self.interruptions]

    def _flood(self, first: int, states: set[int]) -> Iterator[tuple[int, int]]:
        """Visit all that follows, earlier steps first. Return each way out of play or of an interruption."""
        waiting: dict[int, set[int]] = defaultdict(set, {first: states})
        kept = self.states.kept
        while steps := [step for step in waiting if step >= 0]:
            if new := waiting.pop(step := min(steps)) - self.seen[step]:
                self._visit(step, new)
                for used, moves in self.ways_on(step):
                    here = RESUME if self.play.steps[step].interrupts else step
                    for state in new:
                        for change, to in moves[state & used]:
                            to = here if to == RESUME else to
                            waiting[to].add(state + change & kept[to] if to >= 0 else state + change)
        return ((to, state) for to, states in waiting.items() for state in states)

    def _visit(self, step: int, new: set[int]) -> None:
        self.seen[step] |= new
        self.visits.append((step, new))
        self._count += len(new)
        (used, moves), *interruptions = self.ways_on(step)
        for state in _unknown(new, used, moves):
            moves[state] = self._moves_from(step, state)
            self._hold_to_limit()
        self._hold_to_limit()
        for number, (used, moves) in enumerate(interruptions):
            self._interrupt(number, _unknown(new, used, moves))

    def _moves_from(self, step: int, state: int) -> list[tuple[int, int]]:
        states, steps = self.states, self.play.steps
        has_interrupted = steps[step].interrupts and not state & states.return_bits
        found = []
        for way in states.turn(step, state).ways:
            leaves = has_interrupted and way.to >= 0 and not steps[way.to].interrupts
            found.append(
                (states.after(step, state, way.values) - state, leaving_to(way.to) if leaves else way.to)
            )
        return list(dict.fromkeys(found))

    def _interrupt(self, number: int, starts: set[int]) -> None:
        states, interruption, (_, moves) = (
            self.states,
            self.play.interruptions[number],
            self.interruptions[number],
        )
        moves |= {state: [] for state in starts}
        first, width = interruption.steps[0], states.width
        allowed = (state for state in starts if value_of(interruption.condition, states.unpacked(state)))
        marked = {(state + 1) << width | states.arriving(state, first) for state in allowed}
        for to, state in self._flood(first, marked):
            start, end = (state >> width) - 1, state & (1 << width) - 1
            moves[start].append((end - start, leaving_to(to) if to < ENDED else to))

    def _hold_to_limit(self) -> None:
        if self._count + _TURN_COST * self.states.work > limits.PLAY_STATES:
            fullest = max(self.seen.values(), key=len)
            masks = [self.states.bits([track]) for track in range(len(self.play.tracks))]
            counts = [len({state & mask for state in fullest}) for mask in masks]
            raise TooManyStates({track: count for track, count in enumerate(counts) if count > 1})


def _unknown(states: Iterable[int], used: int, moves: Moves) -> set[int]:
    return {state & used for state in states} - moves.keys()
