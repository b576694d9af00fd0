"""The tracks of play, as rows of spaces and boxes to tick."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.blocks import Space, Spaces, spaces


@dataclass(frozen=True)
class Row:
    title: str
    text: str
    icon: str
    is_secret: bool
    spaces: Spaces


@dataclass(frozen=True)
class Box:
    title: str
    text: str
    is_secret: bool
    is_ticked: bool


@dataclass(frozen=True)
class Tracks:
    rows: Sequence[Row]
    boxes: Sequence[Box]


def tracks(brief: Brief) -> Tracks:
    """A secret track is on the facilitator's board alone."""
    places, is_private = brief.playing.play.places, brief.component.audience == "facilitator"
    shown = [
        each
        for each, place in zip(brief.tracks, places, strict=True)
        if place != "none" and (is_private or not each.is_secret)
    ]
    rows = [
        Row(
            each.title,
            each.words("text"),
            brief.fields(each.record).name("icon"),
            each.is_secret,
            spaces(
                [Space(label, at == each.start) for at, label in enumerate(each.labels, each.least)],
                not each.levels,
            ),
        )
        for each in shown
        if each.kind != "box"
    ]
    boxes = [
        Box(each.title, each.words("text"), each.is_secret, bool(each.start))
        for each in shown
        if each.kind == "box"
    ]
    return Tracks(rows, boxes)
