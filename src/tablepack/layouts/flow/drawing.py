"""A graph laid out in a given room. Lengths are in millimetres."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tablepack.layouts.flow.channel import levels
from tablepack.layouts.flow.graph import Hop, Link, Node, Port, hops_of
from tablepack.layouts.flow.ordering import ordered
from tablepack.layouts.flow.placing import breadth, middles, ports, room_for
from tablepack.layouts.flow.shapes import Point, Rectangle

_LEVEL_PITCH = 1.4
_EASE = 0.8
"""A small step sideways starts this much early and ends this much late, or it would look like a kink."""


@dataclass(frozen=True)
class Room:
    width: float
    height: float
    gap: float
    """Neighbouring nodes are at least this far apart."""
    clearance: float
    """A line runs straight for this far from a node, which leaves room for an arrowhead."""
    air: float
    """Each channel may grow by this much to fill the height."""
    label_height: float = 0


@dataclass(frozen=True)
class Drawing:
    boxes: Mapping[Node, Rectangle]
    routes: Mapping[Link, Sequence[Point]]
    bands: Mapping[int, tuple[float, float]]
    """Each row's top, and its bottom with any link that dips under it."""

    @property
    def height(self) -> float:
        return max(bottom for _, bottom in self.bands.values())


def drawn(nodes: Sequence[Node], links: Sequence[Link], room: Room) -> Drawing | None:
    """Give None if the graph does not fit."""
    rows = {at: [each for each in nodes if each.row == at] for at in sorted({each.row for each in nodes})}
    hops = hops_of(links, rows)
    depths = {at: max(each.height for each in row) for at, row in rows.items()}
    least_height = sum(depths.values()) + room.clearance * len(
        {each.channel for each in hops if not each.is_level}
    )
    if least_height > room.height or any(breadth(row, room.gap) > room.width for row in rows.values()):
        return None
    rows = ordered(rows, hops)
    sideways = _between_neighbours(rows, hops)
    hops = [each for each in hops if each not in sideways]
    if _are_crowded(hops):
        return None
    across = middles(rows, hops, room.width, room.gap)
    port_across = ports(hops, across)
    channels = {at: _Channel([each for each in hops if each.channel == at], port_across, room) for at in rows}
    *inner, last = channels.values()
    spare = room.height - sum(depths.values()) - sum(each.depth for each in inner) - last.dip(0)
    if spare < 0:
        return None
    boxes, bands, routes = dict[Node, Rectangle](), {}, {link: list[Point]() for link in links}
    top, air, turns = 0.0, min(room.air, spare / len(rows)), dict[Hop, tuple[float, float]]()
    for at, row in rows.items():
        for node in row:
            left, middle = across[node] - node.width / 2, top + depths[at] / 2
            boxes[node] = Rectangle(left, middle - node.height / 2, node.width, node.height)
        bottom, channel = top + depths[at], channels[at]
        turns |= {hop: (bottom + start, bottom + end) for hop, (start, end) in channel.turns(air).items()}
        bands[at], top = (top, bottom + channel.dip(air)), bottom + channel.depth + air
    for hop in hops:
        start, end = (_on_edge(each, port_across[each], boxes) for each in (hop.start, hop.end))
        bends = zip((start[0], end[0]), turns[hop], strict=True) if hop in turns else ()
        routes[hop.link] += [start, *bends, end]
    routes |= {hop.link: boxes[hop.start.node].across_to(boxes[hop.end.node]) for hop in sideways}
    return Drawing({node: boxes[node] for node in nodes}, routes, bands)


class _Channel:
    def __init__(self, hops: Sequence[Hop], across: Mapping[Port, float], room: Room) -> None:
        self._levels = levels(hops, across)
        self._shifts = {each: abs(across[each.start] - across[each.end]) for each in self._levels}
        labelled = {each.start.is_on_top for each in hops if room_for(each.start) > room_for(each.end)}
        self._head, foot = (room.label_height if side in labelled else room.clearance for side in (0, 1))
        self._last = max((1 if each is None else each for each in self._levels.values()), default=0)
        bent = self._head + self._last * _LEVEL_PITCH + foot
        self.depth = bent if self._levels else self._head + foot - room.clearance / 2 if hops else room.gap

    def turns(self, air: float) -> dict[Hop, tuple[float, float]]:
        """Give the depths at which each hop leaves the upright and regains it. One with no level slants."""

        def depth(level: int) -> float:
            return self._head + level * _LEVEL_PITCH + air * (level + 1) / (self._last + 2)

        found = {}
        for hop, level in self._levels.items():
            ease = _EASE * (self._shifts[hop] < 3 * _EASE and not hop.is_level)
            ends = (
                (depth(0), depth(self._last)) if level is None else (depth(level) - ease, depth(level) + ease)
            )
            found[hop] = ends[::-1] if hop.start.is_on_top else ends
        return found

    def dip(self, air: float) -> float:
        return max((depth for hop, (depth, _) in self.turns(air).items() if hop.is_level), default=0)


def _between_neighbours(rows: Mapping[int, Sequence[Node]], hops: Sequence[Hop]) -> list[Hop]:
    """One unlabelled link between two boxes that stand side by side can run straight across."""
    pairs = {frozenset(pair) for row in rows.values() for pair in pairwise(n for n in row if n.width)}
    by_pair = {
        frozenset((each.start.node, each.end.node)): each for each in hops if not each.link.label_width
    }
    return [hop for pair, hop in by_pair.items() if pair in pairs]


def _are_crowded(hops: Sequence[Hop]) -> bool:
    taken: Counter[tuple[Node, bool]] = Counter()
    for port in {port for each in hops for port in (each.start, each.end) if port.node.width}:
        taken[port.node, port.is_on_top] += round(room_for(port) * 10)
    return any(tenths / 10 > node.width - 2 for (node, _), tenths in taken.items())


def _on_edge(port: Port, across: float, boxes: Mapping[Node, Rectangle]) -> Point:
    return across, boxes[port.node].top if port.is_on_top else boxes[port.node].bottom
