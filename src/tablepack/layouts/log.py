"""An exhibit of a computer's log. Its entries print as typed, with no Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.evidence import Frame, exhibit_layout, frame


@dataclass(frozen=True)
class Entry:
    cells: Sequence[str]
    text: str
    is_marked: bool
    note: str


@dataclass(frozen=True)
class Log:
    frame: Frame
    file: str
    columns: Sequence[str]
    entries: Sequence[Entry]


def _page(brief: Brief) -> Log:
    say, records = brief.language.say, brief.source.records("entries")
    labels = {"time": say("Time"), "level": say("Level"), "source": say("Source"), "user": say("User")}
    used = {field: label for field, label in labels.items() if any(field in each for each in records)}
    entries = [
        Entry(list(map(each.text, used)), each.need("text"), bool(each.get("highlight")), each.text("note"))
        for each in records
    ]
    file = brief.source.text("file", brief.component.title)
    return Log(frame(brief, "server", records), file, list(used.values()), entries)


LAYOUT = exhibit_layout("log", _page, larger=(11,))
