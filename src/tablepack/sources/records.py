"""A spreadsheet's rows as a list of records, under the fields that its heading row names."""

import re
from collections.abc import Collection
from itertools import groupby
from pathlib import Path
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, Faults, Position
from tablepack.extension import DataPath
from tablepack.model.document import Document
from tablepack.model.shape import Shape
from tablepack.sources.asides import without_asides
from tablepack.sources.grids import Cells, csv_grid, workbook_grid
from tablepack.sources.scalars import typed
from tablepack.sources.text import empty_file
from tablepack.workspace import composed

SPREADSHEET_ENDINGS = (".csv", ".tsv", ".xlsx")


def read_records(
    path: Path, file: str, sheet: str, shape: Shape, under: DataPath
) -> tuple[Document, list[Diagnostic]]:
    """`under` leads to the list, where the schema wants it inside a mapping, as a deck's is under `cards`."""
    record = shape.along(under)[-1].item
    known = {_field(name): name for name in record.fields}
    is_workbook = path.suffix.lower() == ".xlsx"
    grid, hidden = workbook_grid(path, file, sheet) if is_workbook else (csv_grid(path, file, known), set())
    rows = [dict(cells) for _, cells in groupby(grid.items(), lambda cell: cell[0].line)]
    if not rows:
        raise ContentError(empty_file(file))
    start = _heading_row(rows, known)
    headings = _headings(rows[start], known)
    values = {under[:depth]: next(iter(rows[start])) for depth in range(len(under) + 1)}
    keys: dict[DataPath, Position] = {}
    body, warnings = without_asides(rows[start + 1 :], hidden)
    data: Any = [{} for _ in body]
    faults = Faults()
    for index, row in enumerate(body):
        values[*under, index] = next(iter(row))
        for at, text in row.items():
            if at.column not in headings:
                hint = (
                    "give its column a heading, or empty it. In CSV, text with a separator in it needs quotes"
                )
                faults.add(Diagnostic("bad-spreadsheet", f"“{text[:40]}” has no heading above it", at, hint))
                continue
            steps, heading = headings[at.column]
            _put(data[index], steps, composed(text), record)
            for depth in range(1, len(steps) + 1):
                values[*under, index, *steps[:depth]], keys[*under, index, *steps[:depth]] = at, heading
    faults.raise_any()
    for key in reversed(under):
        data = {key: data}
    return Document(data, values, keys, {}, shape), warnings


def _field(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", heading.strip().casefold())


def _heading_row(rows: list[Cells], known: Collection[str]) -> int:
    """Titles and notes above it are narrow, and name none of the schema's fields."""
    matches = [sum(_field(text) in known for text in row.values()) for row in rows[:20]]
    if max(matches):
        return matches.index(max(matches))
    widest = max(map(len, rows))
    return next(index for index, row in enumerate(rows) if len(row) > widest / 2)


def _headings(row: Cells, known: dict[str, str]) -> dict[int, tuple[list[str], Position]]:
    """By column. A heading such as `only.seats` leads to a key inside another."""
    headings: dict[int, tuple[list[str], Position]] = {}
    for at, text in row.items():
        steps = [
            known.get(_field(step), _field(step)) for step in composed(text).split(".") if step.strip()
        ] or [text]
        if any(steps[: len(other)] == other[: len(steps)] for other, _ in headings.values()):
            raise ContentError(
                Diagnostic("duplicate-key", f"two columns are headed “{text}”", at, "rename one")
            )
        headings[at.column] = steps, at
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
