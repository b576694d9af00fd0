"""A spreadsheet's rows as a list of records, under the fields that its heading row names."""

import re
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, Faults, Position
from tablepack.extension import DataPath
from tablepack.model.document import Document
from tablepack.model.shape import Shape
from tablepack.sources.scalars import typed
from tablepack.sources.spreadsheets.grid import Grid, Row, refusal
from tablepack.sources.spreadsheets.table import field_name, table_of
from tablepack.sources.text import empty_file
from tablepack.workspace import composed

_NO_HEADING = "give its column a heading, or empty it. In CSV, text with a separator in it needs quotes"


def records_of(grid: Grid, file: str, shape: Shape, under: DataPath) -> Document:
    """`under` leads to the list, where the schema wants it inside a mapping, as a deck's is under `cards`."""
    if not grid.rows:
        raise ContentError(empty_file(file))
    record = shape.along(under)[-1].item
    known = {field_name(name): name for name in record.fields}
    heading_row, body = table_of(grid, known)
    headings = _headings(heading_row, known)
    values = {under[:depth]: heading_row[0].at for depth in range(len(under) + 1)}
    keys: dict[DataPath, Position] = {}
    data: Any = [{} for _ in body]
    faults = Faults()
    for index, row in enumerate(body):
        values[*under, index] = row[0].at
        for cell in sorted(row, key=lambda cell: cell.at.column):
            if cell.at.column not in headings:
                faults.add(refusal(f"“{cell.text[:40]}” has no heading above it", cell.at, _NO_HEADING))
                continue
            steps, heading = headings[cell.at.column]
            _put(data[index], steps, composed(cell.text), record)
            for depth in range(1, len(steps) + 1):
                path = (*under, index, *steps[:depth])
                values[path], keys[path] = cell.at, heading
    faults.raise_any()
    for key in reversed(under):
        data = {key: data}
    return Document(data, values, keys, {}, shape)


def _headings(row: Row, known: dict[str, str]) -> dict[int, tuple[list[str], Position]]:
    """Give each column's field and its heading's place. `only.seats` leads to a key inside another."""
    headings: dict[int, tuple[list[str], Position]] = {}
    for cell in row:
        names = [field_name(step) for step in composed(cell.text).split(".") if step.strip()]
        steps = [known.get(name, name) for name in names] or [cell.text]
        if any(steps[: len(other)] == other[: len(steps)] for other, _ in headings.values()):
            message = f"two columns are headed “{cell.text}”"
            raise ContentError(Diagnostic("duplicate-key", message, cell.at, "rename one"))
        headings[cell.at.column] = steps, cell.at
    return headings


def _put(record: dict[str, Any], steps: list[str], text: str, shape: Shape) -> None:
    *outer, last = steps
    for step in outer:
        record, shape = record.setdefault(step, {}), shape.child(step)
    shape = shape.child(last)
    parts = [part.strip() for part in re.split("[,;\n]" if outer == ["only"] else "\n", text) if part.strip()]
    if outer == ["only"] or ("array" in shape.types and (parts[1:] or "string" not in shape.types)):
        record[last] = [typed(part, False, shape.item) for part in parts]
    else:
        value = typed(text, False, shape)
        # With no schema to ask for a number, `+2` must keep its sign.
        record[last] = text if not shape.types and type(value) is int and str(value) != text else value
