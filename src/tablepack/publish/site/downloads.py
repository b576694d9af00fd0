"""A variant's zips as the site lists them, and what is printed from each."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.impose.printing import PAPER_NAMES
from tablepack.pack.files import PlannedFile, sheets_to_print
from tablepack.pack.kinds import printed
from tablepack.pack.packs import Pack
from tablepack.publish.site.store import Link, Store


@dataclass(frozen=True)
class StampedSheet:
    pages: Sequence[int]
    """These are its page numbers in the PDF."""
    contents: Sequence[str]
    stamp: str


@dataclass(frozen=True)
class PrintFile:
    name: str
    audience: str
    who: str
    stock: str
    sheets: int
    size: int
    contents: Sequence[str]
    is_reference: bool
    version: int | None
    stamped: Sequence[StampedSheet]
    revealed = ""
    """The facilitator hands out what is printed, so no such file is held back as a whole."""


@dataclass(frozen=True)
class Download:
    zip: Link
    paper: str
    ink: str
    is_two_sided: bool
    sheets: int
    files: Sequence[PrintFile]


def make_downloads(packs: Sequence[Pack], store: Store) -> list[Download]:
    """A game with nothing on its backs gets no separate single-sided pack."""
    distinct: dict[tuple[str, str, bool], Pack] = {}
    for pack in packs:
        distinct.setdefault((pack.printing.paper, pack.printing.ink, _is_two_sided(pack)), pack)
    return [
        Download(
            zip=store.add(f"{pack.folder}.zip", pack.zip()),
            paper=PAPER_NAMES[pack.printing.paper],
            ink=pack.printing.ink,
            is_two_sided=_is_two_sided(pack),
            sheets=sheets_to_print(pack.files),
            files=_print_files(pack),
        )
        for pack in distinct.values()
    ]


def _is_two_sided(pack: Pack) -> bool:
    return any(file.job.is_two_sided for file in pack.files if not file.slot.is_reference)


def _print_files(pack: Pack) -> list[PrintFile]:
    return [
        PrintFile(
            name=file.slot.name,
            audience=file.slot.audience,
            who=pack.typeset.resolved.audience_title(file.slot.audience),
            stock=file.slot.stock,
            sheets=file.job.sheets,
            size=len(pdf.content),
            contents=[entry.piece.component.title for entry in file.job.entries],
            is_reference=file.slot.is_reference,
            version=file.slot.version,
            stamped=_stamped_sheets(file),
        )
        for file, pdf in zip(pack.files, pack.written[printed], strict=True)
    ]


def _stamped_sheets(file: PlannedFile) -> list[StampedSheet]:
    return [
        StampedSheet(numbers, [piece.component.title for piece in front.sheet.pieces], front.stamp)
        for front, numbers in zip(file.job.fronts, file.job.sheet_numbers, strict=True)
    ]
