"""PDF/UA wants each table heading to say what it heads, and WeasyPrint leaves that out."""

from typing import Any


def scope_headings(_: object, pdf: Any) -> None:
    """A WeasyPrint finisher. Headings with data to their right head their row; others, their column."""
    cells = [each for each in pdf.objects if isinstance(each, dict) and each.get("S") in ("/TH", "/TD")]
    last_in_row = {cell["P"]: cell["S"] for cell in cells}
    for cell in cells:
        if cell["S"] == "/TH" and "A" in cell:
            cell["A"]["Scope"] = "/Row" if last_in_row[cell["P"]] == "/TD" else "/Column"
