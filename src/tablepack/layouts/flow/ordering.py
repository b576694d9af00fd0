"""The order of the nodes in each row, chosen so that few lines cross."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean

from tablepack.layouts.flow.graph import Hop, Node

_SWEEPS = 4


def ordered(rows: Mapping[int, Sequence[Node]], hops: Sequence[Hop]) -> dict[int, list[Node]]:
    """Sweep down and up, sorting each row by its neighbours, and keep the best order that turns up."""
    order = _Order(rows, hops)
    best, least = dict(order.rows), float("inf")
    for sweep in range(_SWEEPS):
        for row in sorted(rows, reverse=bool(sweep % 2)):
            order.follow(row, looks_up=not sweep % 2)
        for row in rows:
            order.sift(row)
        if (cost := sum(map(order.cost, rows))) < least:
            best, least = dict(order.rows), cost
        if not least:
            break
    return best


class _Order:
    def __init__(self, rows: Mapping[int, Sequence[Node]], hops: Sequence[Hop]) -> None:
        self.rows, self._places = dict[int, list[Node]](), dict[Node, int]()
        self._ties = {row: dict[tuple[Node, Node], None]() for row in rows}
        """For each row, the pairs of joined nodes of which the first is in it."""
        for row, nodes in rows.items():
            self._put(row, list(nodes))
        for hop in hops:
            for own, other in ((hop.start.node, hop.end.node), (hop.end.node, hop.start.node)):
                self._ties[own.row][own, other] = None

    def follow(self, row: int, looks_up: bool) -> None:
        def middle(node: Node) -> float:
            tied = (other for own, other in self._ties[row] if own is node and other.row != row)
            near = [other for other in tied if (other.row < row) == looks_up]
            return fmean((self._places[each] + 0.5) / len(self.rows[each.row]) for each in near or [node])

        self._put(row, sorted(self.rows[row], key=middle))

    def sift(self, row: int) -> None:
        """Try each node in every place of its row."""
        best, least = self.rows[row], self.cost(row)
        for node in self.rows[row]:
            others = [each for each in best if each is not node]
            for place in range(len(best) if least else 0):
                self._put(row, [*others[:place], node, *others[place:]])
                if (cost := self.cost(row)) < least:
                    best, least = self.rows[row], cost
        self._put(row, best)

    def cost(self, row: int) -> float:
        """Count the crossings above and below a row, and the nodes that a link along it must get round."""
        ties = [(other.row, self._places[own], self._places[other]) for own, other in self._ties[row]]
        crossings = sum(
            one[0] == two[0] != row and (one[1] - two[1]) * (one[2] - two[2]) < 0
            for one, two in combinations(ties, 2)
        )
        return crossings + 1.5 * sum(max(end - start - 1, 0) for at, start, end in ties if at == row)

    def _put(self, row: int, nodes: list[Node]) -> None:
        self.rows[row] = nodes
        self._places.update((node, place) for place, node in enumerate(nodes))
