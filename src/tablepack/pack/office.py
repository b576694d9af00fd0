"""Writing Office files, in which a text stays text and nothing tells of the clock or the host."""

import io
import re
import zipfile
from typing import Any

_DATES = re.compile(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>")
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def escaped(text: str) -> str:
    """A workbook would read `_x0020_` as a space."""
    return _LIKE_AN_ESCAPE.sub("_x005F_", text)


def put_text(cell: Any, text: Any) -> None:
    """Fill an openpyxl cell with plain or rich text. What is typed over it later stays text too."""
    cell.value = (escaped(text) if isinstance(text, str) else text) or None
    cell.number_format = "@"
    if cell.value is not None:
        cell.data_type = "s"  # openpyxl takes a leading = for a formula, and #N/A for an error


def saved(document: Any) -> bytes:
    """Give the bytes of a workbook or a Word document. They are the same whenever it is saved."""
    document.save(timed := io.BytesIO())
    with zipfile.ZipFile(timed) as source, zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name in source.namelist():
            (entry := zipfile.ZipInfo(name)).create_system = 3
            content = _DATES.sub(b"", source.read(name)) if name == "docProps/core.xml" else source.read(name)
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return output.getvalue()
