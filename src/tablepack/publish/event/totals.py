"""What the event list counts: paper, pieces and things to bring, for the room and for each table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tablepack.impose.printing import PAPER_NAMES
from tablepack.pack.files import PlannedFile
from tablepack.publish.event.seating import Table


@dataclass(frozen=True)
class FileToPrint:
    name: str
    who: str
    stock: str
    sheets: int
    is_two_sided: bool


@dataclass(frozen=True)
class TableTotals:
    label: str
    players: int
    plays: str
    paper_sheets: int
    card_sheets: int


@dataclass(frozen=True)
class RoomTotals:
    """templates/shared/event-list.html marks this up."""

    game_title: str
    paper: str
    sides: str
    players: int
    paper_sheets: int
    card_sheets: int
    files: Sequence[FileToPrint]
    reference: Sequence[str]
    """These files are read on screen."""
    tables: Sequence[TableTotals]
    decks: Mapping[str, int]
    """Each deck's title gives its cards, over all the tables."""
    documents: Mapping[str, int]
    """Each document's title gives its copies, over all the tables."""
    to_bring: Mapping[str, int]
    """Each thing gives the number of tables that need it."""

    @property
    def cut_pieces(self) -> int:
        return sum(self.decks.values())


def totals(tables: Sequence[Table], files: Sequence[PlannedFile]) -> RoomTotals:
    first, printing = tables[0].plays, files[0].job.printing
    printed = [file for file in files if not file.slot.is_reference]
    sheets = Counter((page.table, file.slot.stock) for file in printed for page in file.job.fronts)
    decks: Counter[str] = Counter()
    documents: Counter[str] = Counter()
    for entry in (entry for file in printed for entry in file.job.entries):
        if (component := entry.piece.component).is_deck:
            decks[component.title] += entry.count
        else:
            documents[component.title] += component.copies
    return RoomTotals(
        game_title=first.title,
        paper=PAPER_NAMES[printing.paper],
        sides=printing.sides,
        players=sum(table.players for table in tables),
        paper_sheets=sum(sheets[table.label, "paper"] for table in tables),
        card_sheets=sum(sheets[table.label, "card"] for table in tables),
        files=[_to_print(file, first.audience_title(file.slot.audience)) for file in printed],
        reference=[file.slot.name for file in files if file.slot.is_reference],
        tables=[_of_table(table, sheets) for table in tables],
        decks=decks,
        documents=documents,
        to_bring=Counter(thing for table in tables for thing in table.plays.bring),
    )


def _to_print(file: PlannedFile, who: str) -> FileToPrint:
    return FileToPrint(file.slot.name, who, file.slot.stock, file.job.sheets, file.job.is_two_sided)


def _of_table(table: Table, sheets: Counter[tuple[str, str]]) -> TableTotals:
    label, plays = table.label, " · ".join(table.plays.labels.values()) or table.plays.title
    return TableTotals(label, table.players, plays, sheets[label, "paper"], sheets[label, "card"])
