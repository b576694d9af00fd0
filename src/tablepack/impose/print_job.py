"""Pieces in order, as the pages of one PDF: one audience, one stock, one trip to the printer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tablepack.cache.keys import digest
from tablepack.impose.printing import SLIDE, Printing
from tablepack.impose.sharing import lay_out
from tablepack.impose.sides import Sheet, Side
from tablepack.locale.language import Language
from tablepack.typeset.pieces import Piece


@dataclass(frozen=True)
class Page:
    side: Side
    sheet: Sheet
    label: str
    stamp: str
    warning: str
    marking: str
    table: str = ""
    """At an event, the label of the table that the page is for."""
    blanks: Mapping[str, str] = field(default_factory=dict)
    """Words to write at anchors of the typeset page, by the anchor's id. Like labels, they alter no stamp."""


@dataclass(frozen=True)
class PiecePages:
    """Where one piece is in the PDF."""

    piece: Piece
    pages: Sequence[int]
    """The numbers count from 1. Blank backs belong to no piece."""
    sheets: int
    """Other decks may be on some of them too."""
    label: str
    table: str = ""

    @property
    def count(self) -> int:
        return len(self.piece.cards) if self.piece.component.is_deck else self.sheets


@dataclass(frozen=True)
class PrintJob:
    title: str
    language: Language
    printing: Printing
    pages: Sequence[Page | None]
    """None is a blank back, which keeps the next front on a fresh sheet."""
    entries: Sequence[PiecePages]
    is_two_sided: bool

    @property
    def fronts(self) -> list[Page]:
        """A page for each sheet of paper."""
        return [page for page in self.pages[:: 2 if self.is_two_sided else 1] if page]

    @property
    def sheet_numbers(self) -> list[range]:
        """The page numbers of each of `fronts`, with its back even if that is blank."""
        step = 2 if self.is_two_sided else 1
        return [range(first, first + step) for first in range(1, len(self.pages) + 1, step)]

    @property
    def sheets(self) -> int:
        return len(self.fronts)

    def page_name(self, number: int) -> str:
        return self.language.say("PDF p. %(number)s", number=number)


def arrange(
    title: str,
    language: Language,
    printing: Printing,
    pieces: Sequence[Piece],
    label_for: Callable[[Sequence[Piece]], str],
    warning: str = "",
    marking: str = "",
) -> PrintJob:
    """`label_for` words the foot of a sheet from the pieces on it; the other words go at every head."""
    if pieces[0].component.is_slides:
        printing = replace(printing, paper=SLIDE)
    sheets = lay_out(pieces, printing, language)
    is_two_sided = any(sheet.back for sheet in sheets)
    pages: list[Page | None] = []
    for sheet in sheets:
        label = label_for(sheet.pieces)
        stamp = _stamp(sheet, label, marking)
        for side in (sheet.front, sheet.back) if is_two_sided else (sheet.front,):
            pages.append(Page(side, sheet, label, stamp, warning, marking) if side else None)
    entries = []
    for piece in pieces:
        own = {
            n: page for n, page in enumerate(pages, 1) if page and any(p is piece for p in page.sheet.pieces)
        }
        count = sum(page.side is page.sheet.front for page in own.values())
        entries.append(PiecePages(piece, list(own), count, label_for([piece])))
    return PrintJob(title, language, printing, pages, entries, is_two_sided)


def join(title: str, by_table: Mapping[str, PrintJob]) -> PrintJob:
    """Several tables' jobs as one, with every page marked for its table."""
    is_two_sided = any(job.is_two_sided for job in by_table.values())
    pages: list[Page | None] = []
    entries = []
    for table, job in by_table.items():
        blank_backs = is_two_sided and not job.is_two_sided
        for entry in job.entries:
            numbers = [len(pages) + (2 * n - 1 if blank_backs else n) for n in entry.pages]
            entries.append(replace(entry, pages=numbers, table=table))
        for page in job.pages:
            pages += [page and replace(page, table=table), *[None] * blank_backs]
    first = next(iter(by_table.values()))
    return replace(first, title=title, pages=pages, entries=entries, is_two_sided=is_two_sided)


def _stamp(sheet: Sheet, label: str, marking: str) -> str:
    """The stamp changes when what is printed on this sheet does, and only then."""
    sides = [side for side in (sheet.front, sheet.back) if side]
    faces = [[placed.typeset_page.facts["digest"] for placed in side.placed] for side in sides]
    return digest(
        label, faces, *filter(None, [marking, *(piece.component.gutter for piece in sheet.pieces)])
    )[:6]
