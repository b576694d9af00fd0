"""What the event list counts: paper, pieces and kit, for the room and for each table."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from tablepack.impose.printing import PAPER_NAMES
from tablepack.pack.files import PlannedFile
from tablepack.pack.start_here import described
from tablepack.publish.event.seating import Table


def totals(tables: Sequence[Table], files: Sequence[PlannedFile]) -> dict[str, Any]:
    """The variables of templates/shared/event-list.html."""
    first, printing = tables[0].plays, files[0].job.printing
    printed = [file for file in files if not file.slot.is_reference]
    sheets: Counter[tuple[str, str]] = Counter()
    pieces: Counter[tuple[bool, str]] = Counter()
    for file in printed:
        sheets.update((page.table, file.slot.stock) for page in file.job.fronts)
        for entry in file.job.entries:
            component = entry.piece.component
            pieces[component.is_deck, component.title] += (
                entry.count if component.is_deck else component.copies
            )
    return {
        "game_title": first.title,
        "paper": PAPER_NAMES[printing.paper],
        "sides": printing.sides,
        "files": [described(file, first) for file in printed],
        "reference": [described(file, first) for file in files if file.slot.is_reference],
        "tables": [
            {
                "label": table.label,
                "players": table.players,
                "plays": list(table.plays.labels.values()),
                "paper": sheets[table.label, "paper"],
                "card": sheets[table.label, "card"],
            }
            for table in tables
        ],
        "decks": [(title, count) for (is_deck, title), count in pieces.items() if is_deck],
        "documents": [(title, count) for (is_deck, title), count in pieces.items() if not is_deck],
        "kit": list(Counter(thing for table in tables for thing in table.plays.bring).items()),
    }
