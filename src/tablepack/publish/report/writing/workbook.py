"""The actions as a workbook, for the client to track them in."""

import re
from math import ceil
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.datavalidation import DataValidation

from tablepack.pack.office import put_text, saved
from tablepack.publish.report.blocks import Document
from tablepack.publish.report.sections.actions import action_list, as_date
from tablepack.publish.report.sections.findings import priority_of
from tablepack.publish.report.subject import Subject

_HEADING_ROW = 4
_LINE_POINTS, _MOST_POINTS = 15, 409


def actions_workbook(subject: Subject, document: Document) -> bytes:
    say, book = subject.language.say, Workbook()
    sheet: Any = book.active
    sheet.title = re.sub(r"[][\\/*?:]", " ", say("Actions"))[:31]
    widths = {
        say("Ref."): 8, say("Action"): 62, say("Owner"): 24, say("Due"): 17,
        say("Source"): 18, say("Priority"): 12, say("Status"): 14, say("Done on"): 15,
    }  # fmt: skip
    statuses = [say("To do"), say("Under way"), say("Done")]
    rows: list[list[object]] = [
        [
            each.number,
            each.action.text,
            each.action.owner,
            as_date(each.action.due) or each.action.due,
            each.source,
            priority_of(subject, each.finding).text if each.finding and each.finding.priority else "",
            "" if each.action.done else statuses[0],  # what was typed under Done on might be "not yet"
            as_date(each.action.done) or each.action.done,
        ]
        for each in action_list(subject)
    ]
    _put(sheet["A1"], f"{say('Actions')} · {document.title}").font = _bold(subject.main, 16)
    _put(sheet["A2"], document.marking).font = _bold(subject.accent)
    rows.insert(0, list(widths))
    for number, row in enumerate(rows, _HEADING_ROW):
        for column, value in enumerate(row, 1):
            cell = _put(sheet.cell(number, column), value)
            cell.alignment = Alignment(horizontal="left", vertical="center", wrap_text=True)
            cell.border = Border(bottom=Side("thin", color="B9BEC4"))
        sheet.row_dimensions[number].height = _height(row, list(widths.values()))
    for cell, width in zip(sheet[_HEADING_ROW], widths.values(), strict=True):
        cell.font, cell.fill = _bold("#ffffff"), PatternFill("solid", fgColor=subject.main[1:])
        sheet.column_dimensions[cell.column_letter].width = width
    last = _HEADING_ROW + max(len(rows) - 1, 1)
    choices = DataValidation("list", f'"{",".join(statuses)}"', sqref=f"G{_HEADING_ROW + 1}:G{last}")
    sheet.add_data_validation(choices)
    sheet.auto_filter.ref, sheet.freeze_panes = f"A{_HEADING_ROW}:H{last}", f"A{_HEADING_ROW + 1}"
    _set_up_pages(sheet, document.marking)
    about = book.properties
    about.title, about.creator, about.language = document.name, document.author, subject.language.code
    return saved(book)


def _put(cell: Any, value: object) -> Any:
    if isinstance(value, str) and value:
        put_text(cell, value)
    elif value:
        cell.value = value
    return cell


def _bold(colour: str, points: int = 11) -> Font:
    return Font("Calibri", points, bold=True, color=colour[1:])


def _height(row: Any, widths: list[int]) -> float:
    """A spreadsheet does not always make room for wrapped text as it opens."""
    lines = (
        sum(ceil(max(len(line), 1) * 1.1 / width) for line in str(value).split("\n"))
        for value, width in zip(row, widths, strict=True)
    )
    return min(max(lines) * _LINE_POINTS + 5, _MOST_POINTS)


def _set_up_pages(sheet: Any, marking: str) -> None:
    sheet.sheet_view.showGridLines = False
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.print_title_rows = f"{_HEADING_ROW}:{_HEADING_ROW}"
    sheet.oddHeader.right.text = marking.replace("&", "&&") or None
    sheet.oddFooter.right.text = "&P"
