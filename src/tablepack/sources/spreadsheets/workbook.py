"""One sheet of a workbook, as a grid of what each cell shows."""

import re
from typing import Any

from tablepack.diagnostics import Position
from tablepack.sources.spreadsheets.formats import shown
from tablepack.sources.spreadsheets.grid import Grid, Merge, Unprintable
from tablepack.sources.spreadsheets.workbook_file import open_sheet
from tablepack.sources.text import CONTROL_CHARACTER

_PICTURE_FONTS = ("wingdings", "webdings", "symbol")
"""These draw a sign for each letter: Wingdings shows a tick for `ü`."""


def workbook_grid(raw: bytes, file: str, wanted: str) -> Grid:
    opened = open_sheet(raw, file, wanted)
    sheet = opened.sheet
    hidden_rows = {row for row, size in sheet.row_dimensions.items() if size.hidden or size.height == 0}
    hidden_columns = [size for size in sheet.column_dimensions.values() if size.hidden or size.width == 0]
    restyled = [
        ruled.sqref
        for ruled in sheet.conditional_formatting
        if any(rule.dxf and (rule.dxf.numFmt or _effect(rule.dxf.font)) for rule in ruled.rules)
    ]

    def text_of(cell: Any, is_formula: bool) -> str:
        if cell.value is None:
            # A merge covers this cell, or its formula gives an empty text, or was never worked out.
            if is_formula and cell.data_type == "n" and cell.coordinate not in sheet.merged_cells:
                hint = "open the workbook in a spreadsheet program, and save it"
                raise Unprintable("this formula has no saved value", hint)
            return ""
        if cell.row in hidden_rows:
            hint = "to print it, show it or clear the filter; to leave it out, move it to another sheet"
            raise Unprintable(f"row {cell.row} is hidden", hint)
        if any(size.min <= cell.column <= size.max for size in hidden_columns):
            hint = "to print it, show it; to leave it out, move it to another sheet"
            raise Unprintable(f"column {cell.column_letter} is hidden", hint)
        if any(cell.coordinate in cells for cells in restyled):
            message = "a conditional format may strike out this cell, or change how its number looks"
            raise Unprintable(message, "clear that rule from the cell")
        if opened.regional_styles and cell.data_type == "n" and cell.style_id in opened.regional_styles:
            raise Unprintable("this cell has a country's own format", "format it as text, and type it again")
        return shown(plain_value(cell), cell.number_format)

    grid = Grid()
    for (row, column), formula in opened.filled.items():
        cell, at = sheet.cell(row, column), Position(file, row, column, sheet.title)
        try:
            grid.add(at, text_of(cell, bool(formula)))
        except Unprintable as fault:
            grid.add(at, "=" if cell.value is None else str(cell.value), fault)
    grid.merges = {
        Position(file, each.min_row, each.min_col): Merge(
            each.coord, range(each.min_row, each.max_row + 1), range(each.min_col, each.max_col + 1)
        )
        for each in sheet.merged_cells.ranges
    }
    return grid


def plain_value(cell: Any) -> object:
    """Give a cell's value without its styling, unless the styling changes what it says."""
    from openpyxl.cell.rich_text import CellRichText
    from openpyxl.utils.escape import unescape

    runs = cell.value if isinstance(cell.value, CellRichText) else [cell.value]
    for run in runs:
        if str(run).strip() and (effect := _effect(getattr(run, "font", cell.font))):
            hint = "delete it or clear that style, and type a character such as ² or ✓ where one is meant"
            raise Unprintable(f"“{str(run)[:40]}” is {effect}, which would print as plain text", hint)
    if not isinstance(cell.value, str | CellRichText):
        return cell.value
    # A character such as an emoji may be stored as its two halves in UTF-16, each escaped.
    halves = unescape(str(cell.value)).encode("utf-16", "surrogatepass")
    text = re.sub("\r\n?", "\n", halves.decode("utf-16", "surrogatepass"))
    if found := CONTROL_CHARACTER.search(text):
        raise Unprintable(f"this cell holds an invisible character (U+{ord(found[0]):04X})", "type it again")
    return text


def _effect(font: Any) -> str:
    """Name what a font does to its text that changes the meaning, if anything."""
    if font is None:
        return ""
    name = getattr(font, "rFont", font.name) or ""  # a run's font keeps its name under another key
    if name.casefold().rstrip(" 23") in _PICTURE_FONTS:
        return f"in the font {name}"
    if font.vertAlign in ("superscript", "subscript"):
        return f"a {font.vertAlign}"
    return "struck out" if font.strike else ""
