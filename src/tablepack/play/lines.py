"""Finding a shortest line of play that reaches a state."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tablepack.play.explorer import Explorer
from tablepack.play.rules import Choice, Way
from tablepack.play.steps import RESUME, Interruption
from tablepack.play.trees import value_of

Node = tuple[int, int]
"""A step, and the state on arriving there."""


@dataclass(frozen=True)
class Move:
    """What happened at a step: it was skipped, or a choice went some way, or play was interrupted."""

    step: int
    choice: Choice | None = None
    way: Way | None = None
    interruption: Interruption | None = None
    ends_as: Node | None = None
    """Where an interruption that has finished left play."""


Allowed = Callable[[int, int], list[Choice]]


class Lines:
    """Searches breadth first, no further than it is asked to. `allowed` keeps it to some choices."""

    def __init__(self, explorer: Explorer, start: Node | None = None, allowed: Allowed | None = None) -> None:
        self._explorer, self._allowed, self._is_inside = explorer, allowed, start is not None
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

    def _nodes(self) -> Iterator[Node]:
        yield from self._found
        while self._waiting:
            known = len(self._found)
            for node, move in self._onward(*(origin := self._waiting.popleft())):
                is_way_out = self._is_way_out(origin, node)
                if node not in self._came_from and (self._is_inside or not is_way_out):
                    self._came_from[node] = origin, move
                    self._found.append(node)
                    self._waiting.extend([node] if node[0] >= 0 and not is_way_out else [])
            yield from self._found[known:]

    def _is_way_out(self, origin: Node, node: Node) -> bool:
        """The ways out of an interruption are followed from where it started, which knows where to return."""
        explorer, (step, state) = self._explorer, origin
        has_interrupted = explorer.play.steps[step].interrupts and not state & explorer.states.return_bits
        return has_interrupted and (node[0] < 0 or not explorer.play.steps[node[0]].interrupts)

    def _onward(self, step: int, state: int) -> Iterator[tuple[Node, Move]]:
        states, turn = self._explorer.states, self._explorer.states.turn(step, state)
        choices = self._allowed(step, state) if self._allowed else turn.choices
        ways = [(choice, way) for choice in choices for way in choice.ways]
        for choice, way in [*([(None, turn.skipped)] if turn.skipped else []), *ways]:
            yield (
                (way.to, states.arriving(states.after(step, state, way.values), way.to)),
                Move(step, choice, way),
            )
        others = zip(self._explorer.play.interruptions, self._explorer.ways_on(step)[1:], strict=False)
        for interruption, (used, moves) in others:
            if value_of(interruption.condition, states.unpacked(state)):
                first = interruption.steps[0]
                yield (first, states.arriving(state, first)), Move(step, interruption=interruption)
            for change, to in moves[state & used]:
                place = step if to == RESUME else to
                move = Move(step, interruption=interruption, ends_as=(to, (state & used) + change))
                yield (place, states.arriving(state + change, place)), move

    def _inside(self, move: Move, origin: Node) -> list[Move]:
        if move.interruption is None or move.ends_as is None:
            return []
        explorer, first, (to, state) = self._explorer, move.interruption.steps[0], move.ends_as
        used, _ = explorer.interruptions[explorer.play.interruptions.index(move.interruption)]
        inside = Lines(explorer, (first, explorer.states.arriving(origin[1] & used, first)))
        return inside.reaching(lambda *node: node == (to, explorer.states.arriving(state, to)))[1]
