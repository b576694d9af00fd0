"""An exhibit of one or more emails."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.evidence import Frame, exhibit_layout, frame, initials

_LONGEST_KEPT_WHOLE = 1500
"""A message of more characters than this may break across pages."""


@dataclass(frozen=True)
class Message:
    subject: str
    initials: str
    envelope: Sequence[tuple[str, str]]
    banner: str
    text: str
    attachments: Sequence[str]
    note: str
    is_kept_whole: bool


@dataclass(frozen=True)
class Email:
    frame: Frame
    messages: Sequence[Message]


def _page(brief: Brief) -> Email:
    say, records = brief.language.say, brief.source.records("messages")
    labels = {
        "from": say("From"),
        "reply_to": say("Reply to"),
        "to": say("To"),
        "cc": say("Cc"),
        "date": say("Sent"),
    }
    messages = [
        Message(
            subject=each.need("subject"),
            initials=initials(brief, each.need("from")),
            envelope=[(label, each.text(field)) for field, label in labels.items() if field in each],
            banner=each.text("banner"),
            text=each.need("text"),
            attachments=each.texts("attachments"),
            note=each.text("note"),
            is_kept_whole=len(each.text("text")) < _LONGEST_KEPT_WHOLE,
        )
        for each in records
    ]
    return Email(frame(brief, "email", records), messages)


LAYOUT = exhibit_layout("email", _page)
