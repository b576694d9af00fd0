"""Rows of a spreadsheet that are not records: hidden ones, units under the headings, and totals."""

import re
from collections.abc import Collection, Sequence

from tablepack.diagnostics import Diagnostic
from tablepack.sources.grids import Cells

_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt):?")
_UNIT = re.compile(r"[(\[].{1,15}[)\]]")
_NUMBER = re.compile(r"\W*\d[\d\W]*")


def without_asides(rows: Sequence[Cells], hidden: Collection[int]) -> tuple[list[Cells], list[Diagnostic]]:
    """Any of them could be a card after all, so each that is left out draws a warning."""
    kept, warnings = [], []
    for row in rows:
        at, (first, *rest) = next(iter(row)), row.values()
        if at.line in hidden:
            reason, hint = "is hidden", "show it to print it, or else delete it"
        elif row is rows[-1] and rest and _TOTAL.fullmatch(first) and all(map(_NUMBER.fullmatch, rest)):
            reason, hint = "looks like a total", "delete it, or if it is a record, move it up"
        elif row is rows[0] and _is_units(row, rows[1:]):
            reason, hint = "looks like units", "delete it, or if it is a record, move it down"
        else:
            kept.append(row)
            continue
        message = f"this row {reason}, so it is left out"
        warnings.append(Diagnostic("bad-spreadsheet", message, at, hint, "warning"))
    return kept, warnings


def _is_units(row: Cells, below: Sequence[Cells]) -> bool:
    """Each cell is in brackets, or is a word at the head of a column of numbers."""

    def heads_numbers(column: int) -> bool:
        cells = [text for each in below for at, text in each.items() if at.column == column]
        return len(cells) > 1 and all(map(_NUMBER.fullmatch, cells))

    return (
        bool(below)
        and all(
            _UNIT.fullmatch(text) or (not re.search(r"\d", text) and heads_numbers(at.column))
            for at, text in row.items()
        )
        and any(heads_numbers(at.column) for at in row)
    )
