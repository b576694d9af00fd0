"""Rows that could be records, and could be something else. None is left out: the designer must say."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from tablepack.diagnostics import Diagnostic
from tablepack.sources.spreadsheets.grid import Cell, Row, refusal

_NUMBER = re.compile(r"[^\w(\[-]{0,2}(-?\d[\d,]*(?:\.\d+)?)\W{0,2}")
_TOTAL = re.compile(r"(?i)\b((sub)?total(s|e|es)?|sum|summe|gesamt\w*|somme|suma)\b")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_AS_A_RECORD = "if it is a record, give it an `id` in a column of that name"


def doubtful_rows(heading: Row, body: Sequence[Row]) -> Iterator[Diagnostic]:
    names = [cell.text.casefold() for cell in heading]
    for row in body if heading[1:] else ():
        if [cell.text.casefold() for cell in row] == names:
            yield refusal("this row repeats the heading", row[0].at, "delete it")
    if body[1:] and _could_be_units(body[0], body[1:], heading):
        yield refusal("this row could be units, or a record", body[0][0].at, f"delete it; or, {_AS_A_RECORD}")
    counted = [row for row in body if any(_number(cell) is not None for cell in row)]
    if counted[1:] and _could_be_total(counted[-1], counted[:-1]):
        at = counted[-1][0].at
        yield refusal("this row could be a total, or a record", at, f"delete it; or, {_AS_A_RECORD}")


def _could_be_units(row: Row, below: Sequence[Row], heading: Row) -> bool:
    """It is all in brackets, or it skips the first column and has only words at the head of numbers."""

    def heads_numbers(cell: Cell) -> bool:
        column = _column(cell, below)
        return _number(cell) is None and bool(column) and None not in column

    if all(_BRACKETED.fullmatch(cell.text) for cell in row):
        return not all(_BRACKETED.fullmatch(cell.text) for cell in below[0])
    return row[0].at.column > heading[0].at.column and all(map(heads_numbers, row))


def _could_be_total(row: Row, above: Sequence[Row]) -> bool:
    """It has at most a label beside its numbers, and says that it is a total, or is short and adds up."""
    labels = [cell.text for cell in row if _number(cell) is None]
    if labels[1:]:
        return False
    is_short = all(len(row) < len(other) for other in above)
    adds_up = any(_number(cell) == sum(filter(None, _column(cell, above))) for cell in row)
    return any(map(_TOTAL.search, labels)) or (is_short and adds_up and len(above) > 1)


def _column(cell: Cell, rows: Sequence[Row]) -> list[Decimal | None]:
    return [_number(other) for row in rows for other in row if other.at.column == cell.at.column]


def _number(cell: Cell) -> Decimal | None:
    found = _NUMBER.fullmatch(cell.text)
    return Decimal(found[1].replace(",", "")) if found else None
