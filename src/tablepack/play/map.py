"""Arranging a graph in rows, so that play runs down the page. Places across run from 0 to 1."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

Edge = tuple[int, int]
_Stop = int | tuple[Edge, int]
"""A node, or the place where an edge passes through a row."""
_LANE = 0.16
"""An edge that passes through a row takes this share of a node's width."""


@dataclass(frozen=True)
class Arrangement:
    rows: int
    nodes: Mapping[int, tuple[int, float, float]]
    """Each node's row, its middle and the width that it may have."""
    lanes: Mapping[Edge, Sequence[tuple[int, float]]]
    """For each edge that leads down, where it passes through each row between its ends."""


def arranged(nodes: Sequence[int], edges: Sequence[Edge], last: Sequence[int], widest: float) -> Arrangement:
    """An edge to the same node or an earlier one is left out. The nodes in `last` share the bottom row."""
    down = [(start, end) for start, end in edges if start not in last and (start < end or end in last)]
    row = dict.fromkeys(nodes, 0)
    for start, end in sorted(down):
        row[end] = max(row[end], row[start] + 1)
    row |= dict.fromkeys(last, max((row[node] + 1 for node in nodes if node not in last), default=0))
    rows: list[list[_Stop]] = [
        [node for node in nodes if row[node] == at] for at in range(max(row.values()) + 1)
    ]
    above: dict[_Stop, list[_Stop]] = {node: [] for node in nodes}
    for edge in down:
        passing = [(edge, at) for at in range(row[edge[0]] + 1, row[edge[1]])]
        for stop in passing:
            rows[stop[1]].append(stop)
        for upper, lower in pairwise([edge[0], *passing, edge[1]]):
            above.setdefault(lower, []).append(upper)  # type: ignore[arg-type]
    across: dict[_Stop, tuple[float, float]] = {}
    for stops in rows:
        # Each goes under the middle of those that lead to it, which keeps crossings few.
        wanted = {
            each: sum(across[upper][0] for upper in above[each]) / len(above[each]) if above[each] else 0.5
            for each in stops
        }
        across |= _spread(sorted(stops, key=wanted.__getitem__), wanted, widest)
    lanes = {
        edge: [(at, across[edge, at][0]) for at in range(row[edge[0]] + 1, row[edge[1]])] for edge in down
    }
    return Arrangement(len(rows), {node: (row[node], *across[node]) for node in nodes}, lanes)


def _spread(
    stops: Sequence[_Stop], wanted: Mapping[_Stop, float], widest: float
) -> dict[_Stop, tuple[float, float]]:
    """Put each stop as near to where it is wanted as its neighbours and the page allow."""
    shares = [1 if isinstance(each, int) else _LANE for each in stops]
    unit = min(widest, 1 / max(sum(shares), 1))
    groups: list[tuple[float, float, list[_Stop]]] = []
    for stop, share in zip(stops, shares, strict=True):
        members, width = [stop], share * unit
        while True:
            middle = sum(wanted[each] for each in members) / len(members)
            left = min(max(middle - width / 2, 0), 1 - width)
            if not groups or groups[-1][0] + groups[-1][1] <= left + 1e-9:
                break
            _, more, earlier = groups.pop()
            members, width = earlier + members, width + more
        groups.append((left, width, members))
    placed = {}
    for left, _, members in groups:
        for each in members:
            width = unit * (1 if isinstance(each, int) else _LANE)
            placed[each], left = (left + width / 2, width), left + width
    return placed
