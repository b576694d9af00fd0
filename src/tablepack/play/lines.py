"""Finding a shortest line of play that reaches a state."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tablepack.play.explorer import Explorer
from tablepack.play.steps import ENDED, RESUME, Interruption
from tablepack.play.tables import leaving_to
from tablepack.play.trees import value_of

Node = tuple[int, int]
"""A step, and the state on arriving there."""
Allowed = Callable[[int, int, int], object]
"""It is asked whether, at a step and in a state, an option may be taken."""


class Move(NamedTuple):
    """What happened at a step: it was skipped, or it was played, or play was interrupted before it."""

    step: int
    skipped_by_chance: float = 0
    entered: tuple[int, ...] = ()
    option: int = 0
    total: int | None = None
    interruption: Interruption | None = None
    ends_as: Node | None = None
    """Where an interruption that has finished left play."""


class Lines:
    """Searches breadth first, no further than it is asked to."""

    def __init__(self, explorer: Explorer, start: Node | None = None, allowed: Allowed | None = None) -> None:
        self._explorer, self._allowed = explorer, allowed
        first = start or (0, explorer.start)
        self._came_from: dict[Node, tuple[Node, Move] | None] = {first: None}
        self._waiting, self._found = deque([first]), [first]

    def reaching(self, is_goal: Callable[[int, int], object]) -> tuple[Node, list[Move]]:
        goal = next(node for node in self._nodes() if is_goal(*node))
        line, node = list[Move](), goal
        while earlier := self._came_from[node]:
            node, move = earlier
            line[:0] = [move, *self._inside(move, node)]
        return goal, line

    def moves(self, step: int, state: int) -> Iterator[tuple[Node, Move]]:
        """Yield each way on from a state. An interruption's ways out are followed from where it starts."""
        explorer, tables, arriving = (
            self._explorer,
            self._explorer.tables[step],
            self._explorer.states.arriving,
        )
        if chance := tables.skips[state & tables.skips.mask]:
            change, to, _, _ = tables.skipped[state & tables.skipped.mask]
            yield (to, arriving(state + change, to)), Move(step, chance)
        for (entered_change, entered, _), place, exits in tables.choices(state):
            if self._allowed is None or self._allowed(step, state + entered_change, place):
                for change, to, _, total in exits:
                    yield (
                        (to, arriving(state + entered_change + change, to)),
                        Move(step, 0, entered, place, total),
                    )
        pairs = zip(explorer.play.interruptions, explorer.interruptions, strict=True)
        for interruption, (mask, ends) in () if tables.step.interrupts else pairs:
            if value_of(interruption.condition, explorer.states.unpacked(state)):
                first = interruption.steps[0]
                yield (first, arriving(state, first)), Move(step, interruption=interruption)
            for change, to in ends[state & mask]:
                place, end = step if to == RESUME else to, (to, (state & mask) + change)
                yield (
                    (place, arriving(state + change, place)),
                    Move(step, interruption=interruption, ends_as=end),
                )

    def _nodes(self) -> Iterator[Node]:
        yield from self._found
        while self._waiting:
            known = len(self._found)
            for node, move in self.moves(*(origin := self._waiting.popleft())):
                if node not in self._came_from:
                    self._came_from[node] = origin, move
                    self._found.append(node)
                    self._waiting.extend([node] if node[0] >= 0 else [])
            yield from self._found[known:]

    def _inside(self, move: Move, origin: Node) -> list[Move]:
        if move.interruption is None or move.ends_as is None:
            return []
        explorer, first, (to, state) = self._explorer, move.interruption.steps[0], move.ends_as
        mask, _ = explorer.interruptions[explorer.play.interruptions.index(move.interruption)]
        inside = Lines(explorer, (first, explorer.states.arriving(origin[1] & mask, first)))
        return inside.reaching(lambda *node: node == (to if ENDED <= to < 0 else leaving_to(to), state))[1]
