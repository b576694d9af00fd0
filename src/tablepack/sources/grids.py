"""A CSV file or one sheet of a workbook, as the text of each cell that has any."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Faults, Position
from tablepack.sources.cell_formats import UnknownFormat, shown
from tablepack.sources.text import decode, read_bytes
from tablepack.wording import suggest

Cells = dict[Position, str]
"""In reading order."""

_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)")


def csv_grid(path: Path, file: str, headings: Collection[str]) -> Cells:
    """`headings` are those that the schema knows, which help to tell what separates the cells."""
    from ftfy import guess_bytes

    guessed, encoding = guess_bytes(read_bytes(path, file))  # Excel saves in the system's own code page
    text = decode(guessed.encode(errors="replace"), file)
    if not encoding.startswith("utf") and (odd := re.search(r"[^\x00-\x7f]{4}", text)):
        message = "this file is in a code page that is not Western European, and would print as nonsense"
        position = Position(file, text.count("\n", 0, odd.start()) + 1)
        raise ContentError(Diagnostic("encoding", message, position, "save it as “CSV UTF-8”"))
    if text.lstrip().startswith("```"):
        message, hint = "this is a Markdown code fence", "delete this line, and the closing fence"
        raise ContentError(Diagnostic("bad-spreadsheet", message, Position(file), hint))
    csv.field_size_limit(limits.FILE_BYTES)
    opening = "".join(text.splitlines(keepends=True)[:200])

    def fit(separator: str) -> tuple[int, int]:
        rows = [
            [cell for cell in row if cell.strip()]
            for row in csv.reader(io.StringIO(opening), delimiter=separator)
        ]
        known = max(sum(cell.strip().casefold() in headings for cell in row) for row in rows)
        widths = [len(row) for row in csv.reader(io.StringIO(opening), delimiter=separator) if row[1:]]
        return known, max(map(widths.count, set(widths)), default=0)

    grid: Cells = {}
    row = 0
    try:
        for row, cells in enumerate(
            csv.reader(io.StringIO(text), delimiter=max(",;\t", key=fit), skipinitialspace=True, strict=True),
            1,
        ):
            grid |= {Position(file, row, column, ""): cell for column, cell in enumerate(cells, 1)}
            _hold_to_limits(len(grid), 0, Position(file, row))
    except csv.Error:
        raise ContentError(
            Diagnostic(
                "bad-spreadsheet",
                "a quotation mark in this row is not closed, or has text after it",
                Position(file, row + 1, 1, ""),
                'write "" for a mark in a cell',
            )
        ) from None
    return _filled(grid)


def workbook_grid(path: Path, file: str, wanted: str) -> tuple[Cells, set[int]]:
    """With its hidden rows. `wanted` names the sheet, and may be empty if only one has anything in it."""
    import openpyxl

    raw = io.BytesIO(read_bytes(path, file, limits.WORKBOOK_BYTES))
    try:
        with zipfile.ZipFile(raw) as archive, warnings.catch_warnings(action="ignore"):
            if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
                message = f"unzipped, this workbook is over the limit of {limits.WORKBOOK_BYTES:,} bytes"
                raise ContentError(
                    Diagnostic("limit", message, Position(file), "split it, or take out its pictures")
                )
            values, formulas = (
                openpyxl.load_workbook(raw, read_only=True, data_only=each) for each in (True, False)
            )
            name = _chosen(values, wanted, file)
            return _sheet_grid(values[name], formulas[name], file)
    except ContentError:
        raise
    except Exception:  # openpyxl raises whatever its parsers trip on
        raise ContentError(
            Diagnostic(
                "bad-spreadsheet",
                "this is not an .xlsx workbook, or is damaged or locked",
                Position(file),
                "save it again as .xlsx, with no password",
            )
        ) from None


def _chosen(workbook: Any, wanted: str, file: str) -> str:
    names = [sheet.title for sheet in workbook.worksheets]
    used = [s.title for s in workbook.worksheets if s.sheet_state == "visible" and any(_cells(s))] or names[
        :1
    ]
    if (
        chosen := [name for name in names if name.casefold() == wanted.casefold()]
        if wanted
        else used[:1] * (len(used) == 1)
    ):
        return str(chosen[0])
    message = f"this workbook has no sheet “{wanted}”" if wanted else f"this workbook has {len(used)} sheets"
    hint = suggest(wanted, names) if wanted else f"name one in game.yaml, as `{Path(file).name}#{used[0]}`"
    raise ContentError(Diagnostic("bad-spreadsheet", message, Position(file), hint))


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # what a file claims may be too small, or a million empty rows
    for row in sheet.iter_rows():
        yield from (cell for cell in row if cell.value is not None or cell.data_type == "str")


def _sheet_grid(values: Any, formulas: Any, file: str) -> tuple[Cells, set[int]]:
    from openpyxl.utils.cell import range_boundaries
    from openpyxl.utils.escape import unescape

    grid: Cells = {}
    faults, characters = Faults(), 0
    for cell in _cells(values):
        at = Position(file, cell.row, cell.column, values.title)
        try:
            grid[at] = re.sub("\r\n?", "\n", unescape(shown(cell.value, cell.number_format)))
        except UnknownFormat:
            message = f"tablepack cannot tell how the format `{cell.number_format}` shows this cell"
            faults.add(
                Diagnostic(
                    "bad-spreadsheet", message, at, "format the cell as text, and type it as it should print"
                )
            )
            grid[at] = ""
        _hold_to_limits(len(grid), characters := characters + len(grid[at]), at)
    for cell in _cells(formulas):
        if (at := Position(file, cell.row, cell.column, values.title)) not in grid:
            hint = "open the workbook in a spreadsheet program, and save it"
            faults.add(Diagnostic("bad-spreadsheet", "this formula has no saved value", at, hint))
    faults.raise_any()
    # Cells merged down a column show their value beside every row. Reading only, openpyxl skips merges.
    last = max((at.line for at in grid), default=0)
    with values._get_source() as source:
        for span in re.findall(rb'<(?:\w+:)?mergeCell ref="([^"]+)"', xml := source.read()):
            left, top, right, bottom = (int(each or 0) for each in range_boundaries(span.decode()))
            if left == right and (text := grid.get(Position(file, top, left, values.title))):
                grid |= {
                    Position(file, row, left, values.title): text for row in range(top, min(bottom, last) + 1)
                }
    hidden = re.findall(rb'<(?:\w+:)?row(?=[^>]* hidden="(?:1|true)")[^>]* r="(\d+)"', xml)
    return _filled(dict(sorted(grid.items()))), set(map(int, hidden))


def _hold_to_limits(cells: int, characters: int, position: Position) -> None:
    if cells > limits.VALUES or characters > limits.FILE_BYTES:
        message = (
            f"this sheet is past the limit of {limits.VALUES:,} cells or {limits.FILE_BYTES:,} characters"
        )
        raise ContentError(Diagnostic("limit", message, position, "split it into smaller files"))


def _filled(grid: Cells) -> Cells:
    grid = {at: text.strip() for at, text in grid.items() if text.strip()}
    if errors := [(at, text) for at, text in grid.items() if _ERROR.fullmatch(text)]:
        hint = "mend its formula, and save again"
        raise ContentError(
            *(
                Diagnostic("bad-spreadsheet", f"this cell shows the error {text}", at, hint)
                for at, text in errors
            )
        )
    return grid
