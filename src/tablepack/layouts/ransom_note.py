"""An exhibit of the demand on a locked computer's screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.evidence import Frame, exhibit_layout, frame


@dataclass(frozen=True)
class RansomNote:
    frame: Frame
    file: str
    sender: str
    headline: str
    text: str
    terms: Sequence[tuple[str, str]]
    steps: Sequence[str]
    contact: Sequence[str]


def _page(brief: Brief) -> RansomNote:
    source, say = brief.source, brief.language.say
    labels = {"amount": say("Our price"), "deadline": say("Your deadline")}
    return RansomNote(
        frame(brief, "lock"),
        file=source.text("file"),
        sender=source.text("from"),
        headline=source.need("headline"),
        text=source.need("text"),
        terms=[(label, source.text(field)) for field, label in labels.items() if field in source],
        steps=source.texts("steps"),
        contact=source.texts("contact"),
    )


LAYOUT = exhibit_layout("ransom-note", _page, larger=(24, 18, 14, 12))
