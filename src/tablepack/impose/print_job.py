"""Pieces in order, as the pages of one PDF: one audience, one stock, one trip to the printer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tablepack.impose.printing import Printing
from tablepack.impose.sides import Sheet, Side, sheets_of
from tablepack.typeset.pieces import Piece
from tablepack.work.cache import digest


@dataclass(frozen=True)
class Page:
    side: Side
    piece: Piece
    label: str
    stamp: str
    warning: str
    table: str = ""
    """At an event, the label of the table that the page is for."""


@dataclass(frozen=True)
class Entry:
    """Where one piece is in the PDF."""

    piece: Piece
    pages: Sequence[int]
    """Counted from 1. Blank backs belong to no piece."""
    sheets: int
    table: str = ""

    @property
    def count(self) -> int:
        return len(self.piece.cards) if self.piece.component.is_deck else self.sheets


@dataclass(frozen=True)
class PrintJob:
    title: str
    language: str
    printing: Printing
    pages: Sequence[Page | None]
    """None is a blank back, which keeps the next front on a fresh sheet."""
    entries: Sequence[Entry]
    is_two_sided: bool

    @property
    def sheets(self) -> int:
        return sum(entry.sheets for entry in self.entries)


def arrange(
    title: str, language: str, printing: Printing, labelled: Sequence[tuple[Piece, str]], warning: str = ""
) -> PrintJob:
    """Each piece comes with the label for the foot of its sheets; `warning` goes at the head of all."""
    laid_out = [(piece, label, sheets_of(piece, printing)) for piece, label in labelled]
    is_two_sided = any(sheet.back for _, _, sheets in laid_out for sheet in sheets)
    pages: list[Page | None] = []
    entries = []
    for piece, label, sheets in laid_out:
        first = len(pages)
        for sheet in sheets:
            stamp = _stamp(sheet, label)
            for side in (sheet.front, sheet.back) if is_two_sided else (sheet.front,):
                pages.append(Page(side, piece, label, stamp, warning) if side else None)
        entries.append(Entry(piece, [n + 1 for n in range(first, len(pages)) if pages[n]], len(sheets)))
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


def _stamp(sheet: Sheet, label: str) -> str:
    """Changes when what is printed on this sheet does, and only then."""
    sides = [side for side in (sheet.front, sheet.back) if side]
    return digest(label, [[placed.leaf.facts["digest"] for placed in side.placed] for side in sides])[:6]
