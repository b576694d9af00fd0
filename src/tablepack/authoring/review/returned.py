"""Reading a workbook that has come back from a reviewer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tablepack import limits
from tablepack.authoring.review.columns import (
    COMMENT,
    NEW_TEXT,
    NUMBER,
    REF_HEADING,
    SEEN_BY,
    SHEET,
    TEXT,
    WHERE,
    ref_heading,
)
from tablepack.authoring.review.plain.reading import STAND_IN, tidied
from tablepack.diagnostics import ContentError, Position, UsageError
from tablepack.model.game import Game
from tablepack.sources.spreadsheets.formats import shown
from tablepack.sources.spreadsheets.grid import Cell, Unprintable, refusal
from tablepack.sources.spreadsheets.table import field_name
from tablepack.sources.spreadsheets.workbook import plain_value
from tablepack.sources.spreadsheets.workbook_file import OpenSheet, open_sheet
from tablepack.sources.text import CONTROL_CHARACTER, read_bytes
from tablepack.workspace import composed

_REF = "Ref"
_KNOWN = {field_name(each): each for each in (NUMBER, WHERE, SEEN_BY, TEXT, NEW_TEXT, COMMENT)}


@dataclass(frozen=True)
class ReturnedRow:
    ref: str
    text: Cell | None
    """It is None if its column has been deleted, or the whole row cleared."""
    new_text: Cell | None
    comments: Sequence[Cell]
    """They come from `Comment`, from any column that the reviewer added, and from notes on cells."""


def returned_rows(path: Path, game: Game) -> list[ReturnedRow]:
    file = str(path)
    opened = open_sheet(read_bytes(path, file, limits.WORKBOOK_BYTES), file, SHEET, or_first=True)
    rows: dict[int, dict[int, Cell]] = {}
    for row, column in opened.filled:
        if (cell := _cell(opened, Position(file, row, column, opened.sheet.title))).text or cell.fault:
            rows.setdefault(row, {})[column] = cell
    heading = next((row for row, cells in rows.items() if any(map(_is_ref, cells.values()))), None)
    if heading is None:
        message = "this sheet has no heading `Ref`, by which its rows are known"
        hint = "`tablepack review` writes it as a hidden column: put the changes in a new workbook"
        raise ContentError(refusal(message, Position(file), hint))
    columns = _columns(rows.pop(heading), game)
    last = max(columns.values())
    return [_row(cells, columns, list(_notes(opened.sheet, cells, last))) for cells in rows.values()]


def _is_ref(cell: Cell) -> bool:
    return bool(REF_HEADING.fullmatch(cell.text))


def _columns(headings: Mapping[int, Cell], game: Game) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, cell in headings.items():
        made = REF_HEADING.fullmatch(cell.text)
        if made and cell.text.casefold() != ref_heading(game).casefold():
            raise UsageError(
                f"This workbook is not of `{game.id}` in `{game.language.code}`. "
                f"Run `tablepack review {made[1]} --language {made[2]} --apply` on it."
            )
        if (name := _REF if made else _KNOWN.get(field_name(cell.text))) in columns:
            raise ContentError(refusal(f"two columns are headed “{name}”", cell.at, "rename one"))
        columns |= {name: column} if name else {}
    if NEW_TEXT not in columns:
        at = next(iter(headings.values())).at
        raise ContentError(refusal(f"no column is headed “{NEW_TEXT}”", at, "put that heading back"))
    return columns


def _row(cells: Mapping[int, Cell], columns: Mapping[str, int], notes: Sequence[Cell]) -> ReturnedRow:
    named = {name: cells[column] for name, column in columns.items() if column in cells}
    if TEXT in columns and TEXT not in named and WHERE in named:
        named[TEXT] = Cell(replace(named[WHERE].at, column=columns[TEXT]), "")
    ours = {column for name, column in columns.items() if name != COMMENT}
    remarks = [cell for column, cell in cells.items() if column not in ours]
    ref = named[_REF].text if _REF in named else ""
    return ReturnedRow(ref, named.get(TEXT), named.get(NEW_TEXT), [*remarks, *notes])


def _notes(sheet: Any, cells: Mapping[int, Cell], headed: int) -> Iterator[Cell]:
    at = next(iter(cells.values())).at
    for column in range(1, max(headed, *cells) + 1):
        if note := sheet.cell(at.line, column).comment:
            yield Cell(replace(at, column=column), CONTROL_CHARACTER.sub(" ", note.text))


def _cell(opened: OpenSheet, at: Position) -> Cell:
    cell, formula = opened.sheet.cell(at.line, at.column), opened.filled[at.line, at.column]
    try:
        if formula and cell.value is not None:
            raise Unprintable("this cell is a formula", "paste its result as text, or type ' before the =")
        if cell.coordinate in opened.sheet.merged_cells:
            raise Unprintable("this cell is merged with others", "unmerge it, and give each row its own text")
        if cell.is_date:
            raise Unprintable("the spreadsheet has made a date of this", "type it again, with ' before it")
        # A formula with no result was never worked out, and so is a text that starts with =.
        text = formula or shown(plain_value(cell), cell.number_format)
        if STAND_IN.search(text):
            raise Unprintable("this cell holds a character that no font has", "type it again")
        return Cell(at, tidied(composed(text)))
    except Unprintable as fault:
        return Cell(at, CONTROL_CHARACTER.sub(" ", formula or str(cell.value)), fault)
