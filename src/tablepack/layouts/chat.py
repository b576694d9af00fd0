"""An exhibit of a chat."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.evidence import Frame, exhibit_layout, frame, initials


@dataclass(frozen=True)
class Message:
    sender: str
    initials: str
    is_mine: bool
    day: str
    time: str
    text: str
    note: str


@dataclass(frozen=True)
class Chat:
    frame: Frame
    channel: str
    messages: Sequence[Message]


def _page(brief: Brief) -> Chat:
    source, records = brief.source, brief.source.records("messages")
    messages = [
        Message(
            sender=each.need("from"),
            initials=initials(brief, each.need("from")),
            is_mine=each.name("from") == source.name("me"),
            day=each.text("day"),
            time=each.text("time"),
            text=each.need("text"),
            note=each.text("note"),
        )
        for each in records
    ]
    return Chat(frame(brief, "speech", records), source.text("channel", brief.component.title), messages)


LAYOUT = exhibit_layout("chat", _page)
