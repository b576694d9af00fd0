"""The blocks that a handout is built from. schemas/kit/parts/block.json describes one."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from tablepack.layouts.fields import Fields, as_name
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.table import Table, table

_MOST_SPACES_IN_A_ROW = 12


@dataclass(frozen=True)
class Figure:
    value: str
    label: str


@dataclass(frozen=True)
class Point:
    number: int
    icon: str
    title: str
    text: str


@dataclass(frozen=True)
class Space:
    label: str
    is_start: bool


@dataclass(frozen=True)
class Spaces:
    rows: Sequence[Sequence[Space | None]]
    """The last is padded with None, so that all the spaces are one size."""
    is_numbered: bool


@dataclass(frozen=True)
class Block:
    id: str
    starts_page: bool
    heading: str
    text: str
    figures: Sequence[Sequence[Figure]]
    points: Sequence[Point]
    picture: str
    caption: str
    picture_height: int
    table: Table | None
    track: Spaces | None
    ticks: Sequence[str]
    note: str
    lines: int


def blocks(brief: Brief, records: Sequence[Fields]) -> list[Block]:
    return [
        Block(
            id=each.name("id"),
            starts_page=bool(each.get("page_break")),
            heading=each.text("heading"),
            text=each.text("text"),
            figures=figures(each.records("figures")),
            points=points(each.records("points")),
            picture=each.name("picture"),
            caption=each.text("caption"),
            picture_height=each.number("height", 90),
            table=table(brief, each.part("table")) if "table" in each else None,
            track=track(each.part("track")) if "track" in each else None,
            ticks=each.texts("ticks"),
            note=each.text("note"),
            lines=each.number("lines"),
        )
        for each in records
    ]


def figures(records: Sequence[Fields]) -> list[list[Figure]]:
    found = [Figure(each.need("value"), each.need("label")) for each in records]
    across = 4 if len(found) % 4 == 0 else 3 if len(found) > 5 else 5
    return [found[start : start + across] for start in range(0, len(found), across)]


def points(records: Sequence[Fields]) -> list[Point]:
    return [
        Point(n, each.name("icon"), each.need("title"), each.text("text"))
        for n, each in enumerate(records, 1)
    ]


def track(record: Fields) -> Spaces:
    first, last = record.number("from"), record.number("to")
    step = -1 if first > last else 1
    labels = record.texts("spaces") if "spaces" in record else list(map(str, range(first, last + step, step)))
    start = record.name("start").replace("−", "-")
    return spaces([Space(each, as_name(each) == start) for each in labels], "spaces" not in record)


def spaces(found: Sequence[Space], is_numbered: bool) -> Spaces:
    """Share the spaces evenly among as few rows as will hold them."""
    across = ceil(len(found) / ceil(len(found) / _MOST_SPACES_IN_A_ROW)) if found else 1
    padded = [*found, *[None] * (-len(found) % across)]
    return Spaces([padded[start : start + across] for start in range(0, len(padded), across)], is_numbered)
