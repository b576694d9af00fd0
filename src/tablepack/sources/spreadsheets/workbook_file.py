"""Opening an .xlsx file, once its XML shows that openpyxl can read it rightly and quickly."""

import io
import warnings
import zipfile
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.sources.spreadsheets.grid import refusal
from tablepack.wording import suggest

_STRICT = "{http://purl.oclc.org/ooxml/spreadsheetml/main}workbook"
_LAST_COLUMN, _LAST_ROW = 16_384, 1_048_576


@dataclass(frozen=True)
class OpenSheet:
    sheet: Any
    """openpyxl's worksheet, with the saved value of each formula."""
    filled: dict[tuple[int, int], str]
    """Each cell that holds anything is here by its row and column, with its formula if it has one."""
    regional_styles: set[int]
    """The styles whose number format is one of a country's own, which openpyxl reports as General."""


def open_sheet(raw: bytes, file: str, wanted: str, or_first: bool = False) -> OpenSheet:
    """`wanted` names the sheet, and may be empty if only one has anything in it, or if the first will do."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings(action="ignore"):
            parts = _parts(archive, file)
            _refuse_huge_ranges(parts, file)
            # Only the read-only mode can list the cells without making every empty one between them,
            # and only the full mode knows what is merged, hidden or struck out.
            typed = openpyxl.load_workbook(io.BytesIO(raw), read_only=True)
            wanted = typed.sheetnames[0] if or_first and wanted not in typed.sheetnames else wanted
            name, filled = _chosen(typed, wanted, file)
            shown = openpyxl.load_workbook(io.BytesIO(raw), data_only=True, rich_text=True, keep_links=False)
            return OpenSheet(shown[name], filled, _regional_styles(parts))
    except ContentError:
        raise
    except Exception:  # openpyxl raises whatever its parsers trip on
        message = "this is not an .xlsx workbook, or is damaged or locked"
        hint = "save it again as .xlsx, with no password"
        raise ContentError(refusal(message, Position(file), hint)) from None


def _parts(archive: zipfile.ZipFile, file: str) -> list[ElementTree.Element]:
    if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
        message = f"unzipped, this workbook is over the limit of {limits.WORKBOOK_BYTES:,} bytes"
        raise ContentError(Diagnostic("limit", message, Position(file), "split it, or take out its pictures"))
    names = [name for name in archive.namelist() if name.startswith("xl/") and name.endswith(".xml")]
    parts = [ElementTree.fromstring(archive.read(name)) for name in names]
    if any(part.tag == _STRICT for part in parts):
        message = "this workbook is saved as Strict Open XML, which cannot be read"
        raise ContentError(refusal(message, Position(file), "save it as “Excel Workbook (.xlsx)”"))
    return parts


def _refuse_huge_ranges(parts: list[ElementTree.Element], file: str) -> None:
    """openpyxl makes an object for every cell of a merged or linked range, on every sheet."""
    from openpyxl.utils.cell import range_boundaries

    paths = ("{*}mergeCells/{*}mergeCell", "{*}hyperlinks/{*}hyperlink")
    cells = 0
    for name in (each.attrib["ref"] for part in parts for path in paths for each in part.iterfind(path)):
        left, top, right, bottom = range_boundaries(name)
        cells += ((right or _LAST_COLUMN) - (left or 1) + 1) * ((bottom or _LAST_ROW) - (top or 1) + 1)
        if cells > limits.VALUES:
            message = f"{name} takes this workbook past the limit of {limits.VALUES:,} merged or linked cells"
            raise ContentError(Diagnostic("limit", message, Position(file), "unmerge it, or remove its link"))


def _regional_styles(parts: list[ElementTree.Element]) -> set[int]:
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    def format_ids(path: str) -> list[int]:
        return [int(each.get("numFmtId", 0)) for part in parts for each in part.iterfind(path)]

    known = {*BUILTIN_FORMATS, *format_ids("{*}numFmts/{*}numFmt")}
    return {style for style, number in enumerate(format_ids("{*}cellXfs/{*}xf")) if number not in known}


def _chosen(workbook: Any, wanted: str, file: str) -> tuple[str, dict[tuple[int, int], str]]:
    sheets = {sheet.title.casefold(): sheet for sheet in workbook.worksheets}
    if wanted and wanted.casefold() not in sheets:
        hint = suggest(wanted, workbook.sheetnames)
        raise ContentError(refusal(f"this workbook has no sheet “{wanted}”", Position(file), hint))
    visible = [sheet for sheet in sheets.values() if sheet.sheet_state == "visible"]
    cells = {each.title: _filled(each, file) for each in ([sheets[wanted.casefold()]] if wanted else visible)}
    used = [name for name in cells if cells[name]] or list(cells)[:1]
    if used[1:]:
        hint = f"name one in game.yaml, as `{file.rpartition('/')[2]}#{used[0]}`"
        raise ContentError(refusal(f"this workbook has {len(used)} sheets", Position(file), hint))
    return used[0], cells[used[0]]


def _filled(sheet: Any, file: str) -> dict[tuple[int, int], str]:
    sheet.reset_dimensions()  # what a file claims may be too small, or a million empty rows
    filled: dict[tuple[int, int], str] = {}
    spanned = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = (cell for cell in row if cell.value is not None)
        filled |= {(number, cell.column): str(cell.value) * (cell.data_type == "f") for cell in cells}
        spanned += len(row) or 1
        if len(filled) > limits.VALUES or spanned > limits.SHEET_SPAN:
            most = f"{limits.VALUES:,} cells, or {limits.SHEET_SPAN:,} with the empty ones"
            message = f"this sheet is past the limit of {most}"
            at = Position(file, number, len(row) or 1, sheet.title)
            raise ContentError(Diagnostic("limit", message, at, "split it, or delete what is unused"))
    return filled
