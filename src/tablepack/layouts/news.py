"""An exhibit of a newspaper's front page."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.evidence import Frame, exhibit_layout, frame

_WORDS_FOR_COLUMNS = (40, 260)
"""An article of this many words gets a second column, and then a third."""


@dataclass(frozen=True)
class News:
    frame: Frame
    paper: str
    date: str
    headline: str
    standfirst: str
    byline: str
    picture: str
    caption: str
    text: str
    columns: int
    quote: str
    also: Sequence[str]


def _page(brief: Brief) -> News:
    source, words = brief.source, len(brief.source.need("text").split())
    return News(
        frame(brief, "news"),
        paper=source.need("paper"),
        date=source.text("date"),
        headline=source.need("headline"),
        standfirst=source.text("standfirst"),
        byline=source.text("by"),
        picture=source.name("picture"),
        caption=source.text("caption"),
        text=source.need("text"),
        columns=1 if brief.component.is_slides else 1 + sum(words >= each for each in _WORDS_FOR_COLUMNS),
        quote=source.text("quote"),
        also=[] if brief.component.is_slides else source.texts("also"),
    )


LAYOUT = exhibit_layout("news", _page, larger=(24, 16, 14, 12, 11))
