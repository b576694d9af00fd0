"""Finding a size and a shape in which a network fits its room. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil

from tablepack.layouts.fields import Fields
from tablepack.layouts.flow.drawing import Room, drawn
from tablepack.layouts.flow.graph import Link, Node
from tablepack.layouts.flow.shapes import Rectangle, Wire, wire
from tablepack.layouts.type_size import MM, text_width, wrapped

_LEADING, _PADDING, _ICON_ABOVE, _ICON_BESIDE = 1.15, 0.4, 2.8, 2
_MEASURES = (11, 8, 5)
"""A node's words may be this wide, or as wide as the longest word. These and the line above are in ems."""


@dataclass(frozen=True)
class Box:
    at: Rectangle
    title: str
    text: str = ""
    icon: str = ""
    is_marked: bool = False


@dataclass(frozen=True)
class Plan:
    points: float
    is_stacked: bool
    """Each node's icon is above its words, and not beside them."""
    title_width: float
    area: Rectangle
    """Nodes, labels and wires are placed within this, which is to the right of the zones' titles."""
    zones: Sequence[tuple[Box, Sequence[Box]]]
    labels: Sequence[Box]
    wires: Sequence[Wire]

    @property
    def height(self) -> float:
        return self.area.bottom + self.area.top


def fitted(
    zones: Sequence[Fields], links: Sequence[Fields], width: float, height: float, sizes: Sequence[int]
) -> Plan | None:
    """Keeping each zone to one row counts for more than the size of the type."""
    most = max(len(zone.records("nodes")) for zone in zones)
    shapes = product(range(min(most, 8), 0, -1), sizes, (True, False), _MEASURES)
    return next(filter(None, (_Attempt(*each).plan(zones, links, width, height) for each in shapes)), None)


@dataclass(frozen=True)
class _Attempt:
    across: int
    points: float
    is_stacked: bool
    measure: float

    def plan(
        self, zones: Sequence[Fields], links: Sequence[Fields], width: float, height: float
    ) -> Plan | None:
        em, nodes = self.points * MM, self._nodes(zones)
        title_width = max(self._width(each.need("title"), 5) for each in zones) + 1.2 * em
        labels, parts = self._links(links, nodes)
        margin = 0.5 * em + 1
        room = Room(width - title_width - 1, height - 2 * margin, 3.5, margin + 1.5, air=4 * em)
        drawing = drawn([*nodes.values(), *labels], list(parts), room)
        if drawing is None:
            return None
        bands = []
        for zone in zones:
            own = [(each, nodes[each.name("id")]) for each in zone.records("nodes")]
            top, bottom = drawing.bands[own[0][1].row][0], drawing.bands[own[-1][1].row][1] + 2 * margin
            if self._height(zone.need("title"), title_width - 1.2 * em) > bottom - top - em:
                return None
            boxes = [_box(each, drawing.boxes[node]) for each, node in own]
            bands.append((Box(Rectangle(0, top, width, bottom - top), zone.need("title")), boxes))
        return Plan(
            self.points,
            self.is_stacked,
            title_width,
            Rectangle(title_width, margin, room.width, drawing.height),
            bands,
            [Box(drawing.boxes[node], words) for node, words in labels.items()],
            [wire(drawing.routes[each], 2.4 * head, dashed) for each, (head, dashed) in parts.items()],
        )

    def _nodes(self, zones: Sequence[Fields]) -> dict[str, Node]:
        """All have one width. They take the even rows, and leave the odd ones for the links' labels."""
        em, rows = self.points * MM, list[list[Fields]]()
        for records in (zone.records("nodes") for zone in zones):
            count = ceil(len(records) / ceil(len(records) / self.across))
            rows += [records[start : start + count] for start in range(0, len(records), count)]
        words = [each.text(key) for row in rows for each in row for key in ("title", "text")]
        measure = max(4 * em, *(self._width(each, self.measure) for each in words))
        width = measure + (2 * _PADDING + (0 if self.is_stacked else _ICON_BESIDE + 0.3)) * em + 1.6
        nodes: dict[str, Node] = {}
        for at, row in enumerate(rows):
            tallest = max(sum(self._height(each.text(k), measure) for k in ("title", "text")) for each in row)
            inner = tallest + _ICON_ABOVE * em if self.is_stacked else max(tallest, _ICON_BESIDE * em)
            nodes |= {each.name("id"): Node(2 * at, width, inner + _PADDING * em + 1.6) for each in row}
        return nodes

    def _links(
        self, links: Sequence[Fields], nodes: dict[str, Node]
    ) -> tuple[dict[Node, str], dict[Link, tuple[bool, bool]]]:
        """A label is a node that its link runs through. Each part may have an arrowhead, and be dashed."""
        labels, parts = {}, {}
        for each in links:
            link, is_dashed = Link(nodes[each.name("from")], nodes[each.name("to")]), bool(each.get("dashed"))
            if words := each.text("text"):
                row = min(link.start.row, link.end.row) + (link.start.row != link.end.row)
                measure = self._width(words, self.measure)
                labels[label := Node(row, max(measure + 1, 6), self._height(words, measure) + 0.6)] = words
                parts[replace(link, end=label)], link = (False, is_dashed), replace(link, start=label)
            parts[link] = bool(each.get("arrow")), is_dashed
        return labels, parts

    def _width(self, words: str, most_ems: float) -> float:
        lines = wrapped(
            words, max([most_ems * self.points * MM, *map(self._wide, words.split())]), self.points
        )
        return max(map(self._wide, lines), default=0) + 0.1

    def _wide(self, words: str) -> float:
        return text_width(words, self.points)

    def _height(self, words: str, measure: float) -> float:
        return len(wrapped(words, measure, self.points)) * _LEADING * self.points * MM


def _box(node: Fields, at: Rectangle) -> Box:
    return Box(
        at, node.need("title"), node.text("text"), node.name("icon", "server"), bool(node.get("highlight"))
    )
