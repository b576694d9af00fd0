"""A document as blocks of plain text. The PDF and the Word file are both written from these."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tablepack.render.diagram import Diagram

MEASURE = 170.0
"""The text is this many millimetres wide, on either paper."""


@dataclass(frozen=True)
class Tone:
    fill: str
    on: str


@dataclass(frozen=True)
class Heading:
    kind = "heading"
    text: str
    level: int = 2
    """A section's own title is at level 1."""


@dataclass(frozen=True)
class Paragraph:
    kind = "paragraph"
    text: str
    style: Literal["body", "lead", "caption", "note"] = "body"
    """A caption stays with whatever follows it."""
    opening: str = ""
    """These words come first, in bold."""


@dataclass(frozen=True)
class Bullets:
    kind = "bullets"
    items: Sequence[str]


@dataclass(frozen=True)
class Figures:
    kind = "figures"
    items: Sequence[tuple[str, str]]
    """Each is a number, and what it counts."""


@dataclass(frozen=True)
class Picture:
    kind = "picture"
    diagram: Diagram
    description: str


@dataclass(frozen=True)
class Cell:
    text: str = ""
    aside: str = ""
    """This goes under the text, in smaller type."""
    tone: Tone | None = None
    picture: Picture | None = None


@dataclass(frozen=True)
class Column:
    title: str
    width: float = 0
    """The columns with no width in millimetres share what the others leave."""
    is_centred: bool = False
    tone: Tone | None = None


@dataclass(frozen=True)
class Table:
    kind = "table"
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    has_row_headings: bool = True
    """The first cell of each row is its heading. An empty one carries on from the row above."""

    @property
    def is_short(self) -> bool:
        """A short table is kept on one page."""
        return len(self.rows) <= 12 and sum(len(cell.text) for row in self.rows for cell in row) < 1200

    @property
    def widths(self) -> list[float]:
        given = [each.width for each in self.columns]
        return [each or round((MEASURE - sum(given)) / given.count(0), 2) for each in given]


Block = Heading | Paragraph | Bullets | Figures | Picture | Table


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Document:
    kind: str
    """This says what the document is, above its title."""
    title: str
    subtitle: str
    facts: Sequence[tuple[str, str]]
    """The cover has these, each a label and its words."""
    warnings: Sequence[tuple[str, str]]
    """The cover has these too, each a word of the marking and what it means."""
    marking: str
    """Every page is headed with this."""
    contents: str
    """This heads the list of sections."""
    sections: Sequence[Section]
    """The first is the summary, which has a page to itself."""
    author: str

    @property
    def name(self) -> str:
        return f"{self.kind} · {self.title}"


def paragraphs(text: str, style: Literal["body", "lead"] = "body", opening: str = "") -> list[Paragraph]:
    """A blank line in someone's text starts a new paragraph."""
    parts = [part.strip() for part in text.split("\n\n") if part.strip()]
    return [Paragraph(part, style, "" if place else opening) for place, part in enumerate(parts)]
