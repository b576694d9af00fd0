"""What is to be drawn, and how a link is cut into hops from one row to the next."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise


@dataclass(frozen=True, eq=False)
class Node:
    row: int
    width: float = 0
    """It is 0 for a place where a link passes through the row."""
    height: float = 0


@dataclass(frozen=True, eq=False)
class Link:
    start: Node
    end: Node
    label_width: float = 0
    """This much is kept clear to the right of where the link leaves its start."""
    bundle: Hashable = None
    """Links to one end that have the same bundle join up on their way there."""


@dataclass(frozen=True)
class Port:
    """Where one or more lines meet the top or the bottom of a node."""

    node: Node
    is_on_top: bool
    owner: Hashable


@dataclass(frozen=True)
class Hop:
    """A link's way across the channel under a row. If its ends share that row, it dips and comes back."""

    link: Link
    start: Port
    end: Port

    @property
    def channel(self) -> int:
        return min(self.start.node.row, self.end.node.row)

    @property
    def is_level(self) -> bool:
        return self.start.node.row == self.end.node.row


def hops_of(links: Sequence[Link], rows: dict[int, list[Node]]) -> list[Hop]:
    """Cut each link into hops, and add to `rows` a node wherever one passes through."""
    hops, passing = [], dict[tuple[Hashable, int], Node]()
    for link in links:
        first, last = link.start.row, link.end.row
        owner = (link.end, link.bundle or link, (first < last) - (first > last))
        between = [
            row for row in sorted(rows, reverse=first > last) if min(first, last) < row < max(first, last)
        ]
        for row in between:
            if (owner, row) not in passing:
                rows[row].append(passing.setdefault((owner, row), Node(row)))
        for here, there in pairwise([link.start, *(passing[owner, row] for row in between), link.end]):
            start = Port(here, first > last, link if here is link.start else owner)
            hops.append(Hop(link, start, Port(there, first < last, owner)))
    return hops
