"""What PDF/UA wants of tags, and WeasyPrint leaves out."""

from typing import Any


def mend_tags(_: object, pdf: Any) -> None:
    """A WeasyPrint finisher."""
    tags = [each for each in pdf.objects if isinstance(each, dict) and "S" in each]
    _scope_headings([tag for tag in tags if tag["S"] in ("/TH", "/TD")])
    for tag in tags:
        if tag["S"] == "/Figure" and "Alt" not in tag:
            tag["ActualText"] = "()"  # a drawing with no title is decoration


def _scope_headings(cells: list[Any]) -> None:
    """Headings with data to their right head their row; others, their column."""
    last_in_row = {cell["P"]: cell["S"] for cell in cells}
    for cell in cells:
        if cell["S"] == "/TH" and "A" in cell:
            cell["A"]["Scope"] = "/Row" if last_in_row[cell["P"]] == "/TD" else "/Column"
