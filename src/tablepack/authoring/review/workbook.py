"""The workbook that a reviewer is sent."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Border, Color, Font, PatternFill, Side
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.dimensions import RowDimension

from tablepack.authoring.review.columns import (
    COMMENT,
    NEW_TEXT,
    NUMBER,
    SEEN_BY,
    SHEET,
    TEXT,
    WHERE,
    ref_heading,
)
from tablepack.authoring.review.rows import LONGEST_CELL, Row
from tablepack.authoring.review.whereabouts import guide, secrecy, seen_by, where
from tablepack.layouts.type_size import wrapped
from tablepack.model.game import Game
from tablepack.pack.margins import marking_of
from tablepack.pack.office import escaped, put_text, saved
from tablepack.render.colours import colours_for
from tablepack.resolve.game import ResolvedGame

_FACE, _POINTS = "Calibri", 11
_GREY, _RED, _BLUE, _CREAM = "595959", "B3261E", "0B57B0", "FFFBE6"
_COLUMN_MM, _TALLEST_ROW = 1.9, 409
_LINE = Side("thin", color="D0D0D0")
_LINES = Border(_LINE, _LINE, _LINE, _LINE)
_TOP = Alignment(vertical="top", wrap_text=True)


class _GrowingRow(RowDimension):
    """LibreOffice needs a height to start from. One that is not “custom” still follows what is typed."""

    customHeight = False


def workbook_of(game: Game, rows: Sequence[Row], has_secrets: bool) -> bytes:
    resolved = ResolvedGame(game, game.variants()[0])
    warning = "\n".join(filter(None, [marking_of(resolved), secrecy(game.language, has_secrets)]))
    workbook: Any = Workbook()
    workbook.properties.creator, workbook.properties.title = "tablepack", resolved.title
    _texts(workbook.worksheets[0], resolved, rows, has_secrets, warning)
    _guide(workbook.create_sheet(game.language.say("How to review")), resolved, warning)
    for sheet in workbook.worksheets:
        _fit_rows(sheet)
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
        sheet.oddHeader.center.text = warning.replace("\n", " · ").replace("&", "&&") or None
        sheet.oddFooter.left.text, sheet.oddFooter.right.text = resolved.title.replace("&", "&&"), "&P"
    return saved(workbook)


def _texts(sheet: Any, resolved: ResolvedGame, rows: Sequence[Row], has_secrets: bool, warning: str) -> None:
    game, colours = resolved.game, colours_for(resolved.game.config.palette, "colour")
    # The hidden column is between the two that matter, so that any sort or move of both takes it along.
    widths = {NUMBER: 6, WHERE: 27, SEEN_BY: 13, TEXT: 50, ref_heading(game): 0, NEW_TEXT: 50, COMMENT: 24}
    for column, (heading, width) in enumerate(widths.items(), 1):
        cell = _put(sheet, 1, column, heading, Font(_FACE, _POINTS, b=True, color=colours["on_main"][1:]))
        cell.fill = PatternFill("solid", fgColor=colours["main"][1:])
        size = sheet.column_dimensions[cell.column_letter]
        size.width, size.hidden = width or 40, not width
    _put(sheet, 1, 8, warning, Font(_FACE, 10, b=True, color=_RED)).border = Border()
    sheet.column_dimensions["H"].width = 24

    plain, small, cream = (
        Font(_FACE, _POINTS),
        Font(_FACE, 9, color=_GREY),
        PatternFill("solid", fgColor=_CREAM),
    )
    # A text's number is that of its row in the sheet, so that a message and a reviewer mean the same one.
    for number, row in enumerate(rows, 2):
        cell = _put(sheet, number, 1, "", small)
        cell.value, cell.number_format, cell.alignment = number, "0", Alignment("left", "top")
        _put(sheet, number, 2, where(row, has_secrets), small)
        _put(sheet, number, 3, seen_by(row, has_secrets), small)
        _put(sheet, number, 4, _styled(row), plain)
        _put(sheet, number, 5, row.ref, small).alignment = Alignment()
        for column in (6, 7):
            _put(sheet, number, column, "", plain).fill = cream

    sheet.title, sheet.freeze_panes, sheet.print_title_rows = SHEET, "A2", "1:1"
    sheet.auto_filter.ref = sheet.print_area = f"A1:G{len(rows) + 1}"
    # The workbook opens at the first cell to fill in, which shows what to do.
    for selection in sheet.sheet_view.selection:
        selection.activeCell = selection.sqref = "F2"
    prompt = " ".join(guide(game.language)[:2])[:255]
    sheet.add_data_validation(
        DataValidation(sqref="F2", prompt=prompt, showInputMessage=True, allow_blank=True)
    )


def _guide(sheet: Any, resolved: ResolvedGame, warning: str) -> None:
    sheet.column_dimensions["A"].width, sheet.sheet_view.showGridLines = 100, False
    lines = [(resolved.title, Font(_FACE, 16, b=True)), (warning, Font(_FACE, _POINTS, b=True, color=_RED))]
    lines += [(each, Font(_FACE, _POINTS)) for each in guide(resolved.game.language)]
    for number, (text, font) in enumerate(lines):
        _put(sheet, 2 * number + 1, 1, text, font).border = Border()


def _fit_rows(sheet: Any) -> None:
    def height(cell: Any) -> float:
        measure, points = sheet.column_dimensions[cell.column_letter].width * _COLUMN_MM, cell.font.sz
        lines = sum(len(wrapped(each, measure, points)) or 1 for each in str(cell.value).split("\n"))
        return float(lines * points * 1.25 + 5)

    for number, cells in enumerate(sheet.iter_rows(), 1):
        tallest = max((height(each) for each in cells if each.value and each.alignment.wrap_text), default=6)
        sheet.row_dimensions[number] = _GrowingRow(sheet, number, ht=min(tallest, _TALLEST_ROW))


def _put(sheet: Any, row: int, column: int, text: Any, font: Font) -> Any:
    put_text(cell := sheet.cell(row, column), text)
    cell.font, cell.alignment, cell.border = font, _TOP, _LINES
    return cell


def _styled(row: Row) -> Any:
    """Show emphasis and links as the page does, and each value in colour as well as in braces."""
    reading = row.sources[0].reading
    if not (reading.spans or reading.values) or len(reading.text) > LONGEST_CELL:
        return row.text
    runs: list[Any] = []
    for kinds, run in groupby(reading.styled(), lambda each: each[1]):
        text = escaped("".join(each for each, _ in run))
        if text.isspace() and runs:  # openpyxl does not protect a run that is all space, and Excel drops it
            runs[-1].text += text
        else:
            font = InlineFont(rFont=_FACE, sz=_POINTS, b="bold type" in kinds, i="italics" in kinds)
            font.u = "single" if "a link" in kinds else None
            font.color = Color(f"FF{_BLUE}" if "a value" in kinds else "FF000000")
            runs.append(TextBlock(font, text))
    return CellRichText(runs)
