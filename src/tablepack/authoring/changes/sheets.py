"""Which sheets of paper differ between two versions of a pack, going by their stamps."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from tablepack.impose.imposition import PdfRequest
from tablepack.pack.plan import Plan


@dataclass(frozen=True)
class PrintedPage:
    pdf: PdfRequest
    number: int
    looks: tuple[str, ...]
    """A hash of each face on it. Packs that differ only in their labels or paper have the same looks."""


@dataclass(frozen=True)
class PrintedSheet:
    title: str
    file: str
    stamp: str
    numbers: range
    """With a blank back too: to leave it out of a two-sided print would put the next front in its place."""
    pages: Sequence[PrintedPage]


@dataclass(frozen=True)
class Reprint:
    """What to do about one component of one pack."""

    component: str
    title: str
    file: str
    pages: tuple[int, ...]
    new_sheets: int
    old_sheets: int


PackSheets = Mapping[str, Sequence[PrintedSheet]]
"""The sheets of each component, or of each set of decks that share one."""
PagePair = tuple[PrintedPage | None, PrintedPage | None]


def sheets_in(plan: Plan) -> PackSheets:
    sheets: dict[str, list[PrintedSheet]] = {}
    for file in plan.files:
        job, pdf = file.job, PdfRequest(file.job, plan.typeset.renderer)
        for front, numbers in zip(job.fronts, job.sheet_numbers, strict=True):
            sides = {number: page for number in numbers if (page := job.pages[number - 1])}
            pages = [
                PrintedPage(pdf, number, tuple(p.typeset_page.facts["digest"] for p in page.side.placed))
                for number, page in sides.items()
            ]
            components = [piece.component for piece in front.sheet.pieces]
            title = " + ".join(component.title_in(job.language) for component in components)
            title += " (only if you printed it)" * file.slot.is_reference
            sheet = PrintedSheet(title, file.slot.name, front.stamp, numbers, pages)
            sheets.setdefault("+".join(component.name for component in components), []).append(sheet)
    return sheets


def reprints(before: PackSheets, after: PackSheets) -> Iterator[tuple[Reprint, list[PagePair]]]:
    for component in {**after, **before}:
        old = _lacking(before.get(component, ()), after.get(component, ()))
        new = _lacking(after.get(component, ()), before.get(component, ()))
        if old or new:
            numbers = tuple(number for sheet in new for number in sheet.numbers)
            named = (new or old)[0]
            pairs = [pair for was, now in zip_longest(old, new) for pair in _changed_pages(was, now)]
            yield Reprint(component, named.title, named.file, numbers, len(new), len(old)), pairs


def _lacking(sheets: Sequence[PrintedSheet], others: Sequence[PrintedSheet]) -> list[PrintedSheet]:
    """The sheets with no match among the others in file and stamp. Each copy needs its own match."""
    spare = Counter((sheet.file, sheet.stamp) for sheet in others)
    lacking = []
    for sheet in sheets:
        spare[sheet.file, sheet.stamp] -= 1
        if spare[sheet.file, sheet.stamp] < 0:
            lacking.append(sheet)
    return lacking


def _changed_pages(old: PrintedSheet | None, new: PrintedSheet | None) -> list[PagePair]:
    """The sides that look different; or the front, if only the sheet's label or stock does."""
    pairs: list[PagePair] = list(zip_longest(old.pages if old else (), new.pages if new else ()))
    return [(was, now) for was, now in pairs if not (was and now and was.looks == now.looks)] or pairs[:1]
