"""Which row of a grid is the heading, and which cells belong to each record below it."""

import re
from collections.abc import Collection, Iterator, Sequence

from tablepack.diagnostics import Diagnostic, Faults
from tablepack.sources.spreadsheets.doubts import doubtful_rows
from tablepack.sources.spreadsheets.grid import Cell, Grid, Row, refusal

_NAMING_FIELDS = ("id", "title", "name")


def field_name(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", heading.strip().casefold())


def table_of(grid: Grid, fields: Collection[str]) -> tuple[Row, list[Row]]:
    """Give the heading and the rows below it. `fields` are those that the schema knows, if there is one."""
    rows: list[Row] = list(grid.rows.values())
    start = _heading_index(rows, fields)
    heading, body, faults = rows[start], rows[start + 1 :], Faults()
    faults.add(*_untitled(rows[:start], heading))
    if not fields and not start and not heading[1:] and body and body[0][0].at.line > heading[0].at.line + 1:
        message = f"“{heading[0].text[:40]}” could be a title, or the heading of the only column"
        faults.add(
            refusal(message, heading[0].at, "delete the title, or else the empty row below the heading")
        )
    # The cells of a hidden row or column share one fault.
    unprintable = {str(cell.fault): cell for row in reversed(rows[start:]) for cell in reversed(row)}
    faults.add(*(refusal(why, cell.at, cell.fault.hint) for why, cell in unprintable.items() if cell.fault))
    faults.raise_any()
    body = _unmerged(grid, heading, body, faults)
    faults.add(*doubtful_rows(heading, body))
    faults.raise_any()
    return heading, body


def _heading_index(rows: Sequence[Row], fields: Collection[str]) -> int:
    """The heading is the first row of two or more cells, unless the schema knows another and not that."""
    known = [[field_name(cell.text.partition(".")[0]) in fields for cell in row] for row in rows]
    wide = next((index for index, row in enumerate(rows) if row[1:]), None)
    if wide is not None and any(known[wide]):
        return wide
    return next((index for index, row in enumerate(known) if all(row)), wide or 0)


def _untitled(above: Sequence[Row], heading: Row) -> Iterator[Diagnostic]:
    """A sort can move records above the heading, so only what is plainly a title may stand there."""
    if not above:
        return
    is_apart = above[-1][0].at.line + 1 < heading[0].at.line
    odd = [row for row in above if row[1:]] or ([] if is_apart or (heading[1:] and not above[1:]) else above)
    for row in odd[:1]:
        message = f"this row is above the heading in row {heading[0].at.line}, and could be a record"
        hint = "move the heading to the top. A title takes one cell of its row, with an empty row below it"
        yield refusal(message, row[0].at, hint)


def _unmerged(grid: Grid, heading: Row, body: Sequence[Row], faults: Faults) -> list[Row]:
    """A cell merged down a column goes to each row that has a cell of its own. Other rows are no records."""
    fields = {cell.at.column: field_name(cell.text) for cell in heading}
    rows: dict[int, list[Cell]] = {row[0].at.line: list(row) for row in body}
    for cell in (cell for row in (heading, *body) for cell in row if cell.at in grid.merges):
        merge = grid.merges[cell.at]
        below = [number for number in merge.rows[1:] if number in rows]
        if sum(column in fields for column in merge.columns) > 1:
            message, hint = "across several headings", "unmerge it, and put its text under one of them"
        elif below and cell in heading:
            message, hint = f"into row {below[0]}, which has cells of its own", "keep the heading to one row"
        elif below and fields.get(cell.at.column) in _NAMING_FIELDS:
            message = "over rows that could be one record or several"
            hint = "unmerge it, and give each record one row"
        else:
            for number in below:
                rows[number].append(cell)
            continue
        faults.add(refusal(f"{merge.name} is merged {message}", cell.at, hint))
    return list(rows.values())
