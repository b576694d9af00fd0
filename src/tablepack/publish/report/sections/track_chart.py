"""The tracks over the course of play: a panel for each track, and in it a line for each table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from tablepack.layouts.type_size import text_width
from tablepack.publish.report.blocks import MEASURE, Picture
from tablepack.publish.report.records import TableRecord, Track
from tablepack.publish.report.sections.side_by_side import Row, in_groups, row_mark
from tablepack.publish.report.subject import Subject
from tablepack.render.diagram import Diagram, Element, Label, Line

_TYPE, _POINTS = 2.9, 8.2
"""The labels are this size, in millimetres and in points."""
_KEY, _TITLE, _PLOT, _FOOT, _GUTTER = 7.0, 7.0, 27.0, 9.0, 8.0
_MOST_PANELS, _MOST_TICKS = 4, 6
_RULE = "#d3d6da"
_DASHES = ("", "2 1", "0.5 0.8", "2.6 0.8 0.5 0.8")
_MARKS = (
    "m-0.75 0a0.75 0.75 0 1 0 1.5 0a0.75 0.75 0 1 0 -1.5 0z",
    "m-0.7 -0.7h1.4v1.4h-1.4z",
    "m0 -0.9l0.85 1.5h-1.7z",
    "m0 -0.95l0.95 0.95l-0.95 0.95l-0.95 -0.95z",
)
"""Each table has its own dashes and its own mark, so the chart reads in greyscale."""


@dataclass(frozen=True)
class _Series:
    name: str
    colour: str
    place: int
    points: Sequence[tuple[int, int]]
    """Each is the number of a row of decisions, or 0 for the start, and the value after it."""


def track_charts(subject: Subject, tables: Sequence[TableRecord], rows: Sequence[Row]) -> Iterator[Picture]:
    """A track with only two values is left to the tables. Many tracks make several charts."""
    tracks = dict.fromkeys(
        each for t in tables if t.log for each in t.log.tracks if each.most - each.least > 1
    )
    for group in in_groups(list(tracks), _MOST_PANELS) if rows else ():
        across = 3 if len(group) == 3 else min(len(group), 2)
        width, height = (MEASURE - _GUTTER * (across - 1)) / across, _TITLE + _PLOT + _FOOT
        top = _KEY * (len(tables) > 1)
        elements, told = list(_key(subject, tables)) if top else [], []
        for place, track in enumerate(group):
            series = list(_series(subject, track, tables, rows))
            corner = place % across * (width + _GUTTER), top + place // across * height
            elements += _panel(subject, track, series, len(rows), corner, width)
            lines = (f"{s.name}: {', '.join(track.label(value) for _, value in s.points)}" for s in series)
            told.append(f"{track.title}. {'; '.join(lines)}.")
        opening = subject.language.say("Line chart of each track, at the start and after each row.")
        yield Picture(
            Diagram(MEASURE, top + ceil(len(group) / across) * height, elements), " ".join([opening, *told])
        )


def _colour(subject: Subject, place: int) -> str:
    return (subject.main, subject.accent, "#1b1d22", "#70767e")[place]


def _series(
    subject: Subject, track: Track, tables: Sequence[TableRecord], rows: Sequence[Row]
) -> Iterator[_Series]:
    for place, table in enumerate(tables):
        if table.log and track in table.log.tracks:
            met = ((n, row.by_table.get(table.name)) for n, row in enumerate(rows, 1))
            points = [(0, track.start), *((n, each.values[track.id]) for n, each in met if each)]
            yield _Series(table.name, _colour(subject, place), place, points)


def _key(subject: Subject, tables: Sequence[TableRecord]) -> Iterator[Element]:
    left = 0.0
    for place, table in enumerate(tables):
        name = _shortened(table.name, MEASURE / len(tables) - 15)
        yield from _drawn([(left, 2.5), (left + 9, 2.5)], [(left + 4.5, 2.5)], _colour(subject, place), place)
        yield Label(name, left + 10.5, 3.5, _TYPE)
        left += 15 + text_width(name, _POINTS)


def _panel(
    subject: Subject,
    track: Track,
    series: Sequence[_Series],
    last: int,
    corner: tuple[float, float],
    width: float,
) -> Iterator[Element]:
    span = max(track.most - track.least, 1)
    ticks = range(track.least, track.most + 1, ceil(span / _MOST_TICKS))
    labels = {value: _shortened(track.label(value), width / 3) for value in ticks}
    left = corner[0] + max(text_width(each, _POINTS) for each in labels.values()) + 1.5
    right, bottom = corner[0] + width, corner[1] + _TITLE + _PLOT

    def at(row: int, value: float) -> tuple[float, float]:
        x = left + 3 + (right - left - 6) * row / last
        return round(x, 2), round(bottom - _PLOT * (value - track.least) / span, 2)

    yield Label(_shortened(track.title, width * _TYPE / 3.4), corner[0], corner[1] + 3.6, 3.4, 700)
    for value, label in labels.items():
        yield Line(f"M{left:.2f} {at(0, value)[1]}H{right:.2f}", _RULE, 0.15)
        yield Label(label, left - 1.2, at(0, value)[1] + 1, _TYPE, anchor="end")
    start = subject.language.say("Start")
    step, clear = (right - left - 6) / last, text_width(start, _POINTS) / 2 + 1.5
    for row in range(0, last + 1, ceil(4.5 / step)):
        if not row or row * step > clear:
            yield Label(row_mark(row) if row else start, at(row, 0)[0], bottom + 5.4, _TYPE, anchor="middle")
    for order, each in enumerate(series):
        # Tables often have the same value, so each line is set a little apart from the others.
        lift = (order - (len(series) - 1) / 2) * min(0.9, _PLOT / span / 6) * span / _PLOT
        points = [at(row, value - lift) for row, value in each.points]
        yield from _drawn(points, points, each.colour, each.place)


def _drawn(
    line: Sequence[tuple[float, float]], marks: Sequence[tuple[float, float]], colour: str, place: int
) -> Iterator[Element]:
    yield Line("M" + "L".join(f"{x:.2f} {y}" for x, y in line), colour, 0.45, _DASHES[place])
    shapes = "".join(f"M{x:.2f} {y}{_MARKS[place]}" for x, y in marks)
    yield Line(shapes, colour, 0.3, fill="#ffffff" if place % 2 else colour)


def _shortened(text: str, room: float) -> str:
    while len(text) > 2 and text_width(text, _POINTS) > room:
        text = text[: min(len(text) - 2, 120)] + "…"
    return text
