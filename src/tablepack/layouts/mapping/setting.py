"""One way to set a map, which either fits the page or does not. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tablepack.layouts.flow.drawing import Room, drawn
from tablepack.layouts.flow.graph import Link, Node
from tablepack.layouts.flow.placing import LANE
from tablepack.layouts.flow.shapes import Rectangle, Wire, wire
from tablepack.layouts.mapping.rows import columns_of, rows_of
from tablepack.layouts.mapping.stops import Stop, Way
from tablepack.layouts.type_size import MM, shortened, text_width, wrapped

WIDTH, HEIGHT, MOST_COLUMNS = 182, 210, 4
_GUTTER, _LEADING, _PADDING = 4, 1.12, 1.4
"""story-map.css has the same lengths."""
_NARROWEST, _WIDEST, _LONGEST_LABEL = 7, 15, 5.5
"""The widths of a box, and of the label on a line, in ems."""


@dataclass(frozen=True)
class Box:
    stop: Stop
    """Its words are shortened to fit."""
    written: str
    """These are the ways on that have no line."""
    at: Rectangle


@dataclass(frozen=True)
class Column:
    width: float
    height: float
    boxes: Sequence[Box]
    wires: Sequence[Wire]
    labels: Sequence[tuple[Rectangle, str]]


@dataclass(frozen=True)
class Setting:
    columns: int
    across: int
    """This many boxes may stand side by side in a column."""
    points: float
    reach: float = float("inf")
    """A way that spans more rows than this, or changes column, is written in its box and not drawn."""
    title_lines: int = 4
    condition_lines: int = 7
    leeway: int = 0

    def columns_for(self, stops: Sequence[Stop]) -> list[Column] | None:
        rows = rows_of(stops, self.across)
        places = columns_of(stops, rows, self.columns, self.leeway)
        columns = []
        for place in sorted(set(places)):
            if not (
                column := self._column(stops, {at: row for at, row in enumerate(rows) if places[at] == place})
            ):
                return None
            columns.append(column)
        return columns

    def _column(self, stops: Sequence[Stop], rows: Mapping[int, int]) -> Column | None:
        em, side_by_side = self.points * MM, min(self.columns, MOST_COLUMNS)
        width = (WIDTH + _GUTTER) / side_by_side - _GUTTER
        room = Room(width, HEIGHT, 1.2 * em if self.reach else 1.2, 0.9 * em, 3 * em, label_height=1.35 * em)
        lines = [(at, way) for at in rows for way in stops[at].ways if self._is_drawn(at, way, rows)]
        boxes, nodes = dict[int, Box](), dict[int, Node]()
        for row in sorted(set(rows.values())):
            own = [at for at in rows if rows[at] == row]
            passing = {
                (way.to, way.is_skip, rows[at] < row)
                for at, way in lines
                if (rows[at] - row) * (rows[way.to] - row) < 0
            }
            share = min((width - LANE * len(passing)) / len(own) - room.gap - 0.01, _WIDEST * em)
            if share < _NARROWEST * em:
                return None
            for at in own:
                written = [way for way in stops[at].ways if (at, way) not in lines]
                boxes[at] = self._box(stops[at], [(way.label, stops[way.to].name) for way in written], share)
            nodes |= {at: Node(row, share, max(boxes[each].at.height for each in own)) for at in own}
        links = {
            Link(nodes[at], nodes[way.to], self._label_width(way), ("skip", "step")[not way.is_skip]): way
            for at, way in lines
        }
        if (drawing := drawn(list(nodes.values()), list(links), room)) is None:
            return None
        labels = []
        for link, way in links.items():
            (x, y), (_, onward) = drawing.routes[link][0], drawing.routes[link][1]
            if way.label:
                top = y - 1.15 * em if onward < y else y + 0.1 * em
                labels.append((Rectangle(x + 0.6, top, link.label_width + 1, em), way.label))
        return Column(
            width,
            drawing.height,
            [replace(boxes[at], at=drawing.boxes[node]) for at, node in nodes.items()],
            [wire(drawing.routes[link], 0.55 * em, way.is_skip) for link, way in links.items()],
            labels,
        )

    def _is_drawn(self, at: int, way: Way, rows: Mapping[int, int]) -> bool:
        is_near = way.to != at and way.to in rows and abs(rows[way.to] - rows[at]) <= self.reach
        return is_near and self._label_width(way) <= _LONGEST_LABEL * self.points * MM

    def _label_width(self, way: Way) -> float:
        return text_width(way.label, self.points)

    def _box(self, stop: Stop, ways: Sequence[tuple[str, str]], width: float) -> Box:
        """The step itself has the whole of any text that is shortened here."""
        measure, star = width - 2 * _PADDING - 1, "★ " * (stop.kind == "best")
        texts = (
            (f"{stop.number} {star}{stop.title}", self.title_lines),
            (", ".join(stop.faults), 3) if stop.faults else (stop.condition, self.condition_lines),
            ("; ".join(f"{label}→{name}" for label, name in ways), 12),
        )
        title, condition, written = (shortened(text, measure, self.points, most) for text, most in texts)
        lines = sum(len(wrapped(each, measure, self.points)) for each in (title, condition, written))
        height = (lines * _LEADING + (self.points - 7) / 5) * self.points * MM + 1.6
        return Box(
            replace(stop, title=title.removeprefix(stop.number), condition=condition),
            written,
            Rectangle(0, 0, width, height),
        )
