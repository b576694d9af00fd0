"""How far across the page each node and each port goes, so that most lines run straight. In millimetres."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from statistics import fmean, median

from tablepack.layouts.flow.graph import Hop, Link, Node, Port

LANE = 2.0
"""Lines that run side by side are at least this far apart."""
_PASSES = 6
_PASSING_WEIGHT = 30
"""A line that passes through a row pushes boxes aside, so as to stay straight."""


def breadth(row: Sequence[Node], gap: float) -> float:
    return sum(each.width + gap if each.width else LANE for each in row)


def middles(
    rows: Mapping[int, Sequence[Node]], hops: Sequence[Hop], width: float, gap: float
) -> dict[Node, float]:
    """Each node is drawn towards those that it is joined to, from above and from below in turn."""
    across = {node: width / 2 for row in rows.values() for node in row}
    joined = {node: dict[Node, None]() for node in across}
    for hop in (each for each in hops if not each.is_level):
        joined[hop.start.node][hop.end.node] = joined[hop.end.node][hop.start.node] = None

    def wanted(node: Node, looks_up: bool) -> float:
        near = [each for each in joined[node] if (each.row < node.row) == looks_up]
        alike = [each for each in near if bool(each.width) == bool(node.width)]
        alone = width / 2 if node.row == min(rows) and looks_up else across[node]
        return median(across[each] for each in alike or near) if near else alone

    for sweep in range(_PASSES + 1):
        for _, row in sorted(rows.items(), reverse=bool(sweep % 2)):
            air = min(2 * gap, (width - breadth(row, gap)) / len(row) / 2)
            widths = [each.width + gap + air if each.width else LANE + min(air, 1) for each in row]
            wishes = [wanted(each, looks_up=not sweep % 2) for each in row]
            weights = [1 if each.width else _PASSING_WEIGHT for each in row]
            across.update(zip(row, _spread(widths, wishes, weights, 0, width), strict=True))
    return across


def ports(hops: Sequence[Hop], across: Mapping[Node, float]) -> dict[Port, float]:
    """Ports share a node's edge evenly, and then slide to wherever their line can run straight."""
    facing: dict[Port, list[Port]] = {}
    for hop in hops:
        facing.setdefault(hop.start, []).append(hop.end)
        facing.setdefault(hop.end, []).append(hop.start)
    placed, edges = dict[Port, float](), dict[tuple[Node, bool], list[Port]]()
    for port in sorted(facing, key=lambda each: fmean(across[other.node] for other in facing[each])):
        edges.setdefault((port.node, port.is_on_top), []).append(port)
    for (node, _), edge in edges.items():
        for place, port in enumerate(edge, 1):
            placed[port] = across[node] + node.width * (place / (len(edge) + 1) - 0.5)
    for side in (False, True):
        for (node, is_on_top), edge in edges.items():
            if node.width and is_on_top == side:
                left, right = across[node] - node.width / 2 + 1, across[node] + node.width / 2 - 1
                wishes = [
                    _straight(placed[each], (placed[other] for other in facing[each]), left, right)
                    for each in edge
                ]
                placed.update(zip(edge, _along(edge, wishes, left, right), strict=True))
    return placed


def room_for(port: Port) -> float:
    return LANE + (port.owner.label_width if isinstance(port.owner, Link) else 0)


def _straight(own: float, others: Iterable[float], left: float, right: float) -> float:
    within = (each for each in others if left + LANE / 2 <= each <= right - LANE / 2)
    return min(within, key=lambda each: abs(each - own), default=own)


def _along(edge: Sequence[Port], wishes: Sequence[float], left: float, right: float) -> list[float]:
    """A port's label stands to the right of its line, so the line is not in the middle of its room."""
    widths = list(map(room_for, edge))
    offsets = [(each - LANE) / 2 for each in widths]
    shifted = [wish + offset for wish, offset in zip(wishes, offsets, strict=True)]
    found = _spread(widths, shifted, [1] * len(edge), left, right)
    return [middle - offset for middle, offset in zip(found, offsets, strict=True)]


def _spread(
    widths: Sequence[float], wishes: Sequence[float], weights: Sequence[int], left: float, right: float
) -> list[float]:
    """Give each the middle that is nearest to its wish, keeping them in order, apart and within bounds."""
    packed = [end - width / 2 for end, width in zip(accumulate(widths), widths, strict=True)]
    groups: list[tuple[float, int, int]] = []
    for wish, middle, own_weight in zip(wishes, packed, weights, strict=True):
        shift, weight, count = wish - middle, own_weight, 1
        while groups and groups[-1][0] > shift:  # it would overlap the group before, so they move as one
            earlier, more, members = groups.pop()
            shift = (shift * weight + earlier * more) / (weight + more)
            weight, count = weight + more, count + members
        groups.append((shift, weight, count))
    shifts = (min(max(shift, left), right - sum(widths)) for shift, _, count in groups for _ in range(count))
    return [middle + shift for middle, shift in zip(packed, shifts, strict=True)]
