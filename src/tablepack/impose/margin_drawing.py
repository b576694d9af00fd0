"""The PDF operators that draw a sheet's margins: its label and stamp, and the tabs along its head."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablepack.impose.operators import centred, in_points, text_at
from tablepack.impose.print_job import Page
from tablepack.impose.printing import Printing
from tablepack.impose.safe_area import SAFE_HEAD, is_clear_of_margins, safe_spot
from tablepack.pdf.label_font import LabelFont
from tablepack.typeset.request import Box

LABEL_POINTS = 7.0
LABEL_ROOM = 140.0
"""A label has this many millimetres, which leaves room for the page number and stamp."""

_EDGE = 5.0
_END = 14.0
_HEAD_ROOM = 182.0
_PADDING = 2.5
_WARNING_RED = "0.55 0.09 0.09"


def draw_margins(page: Page, name: str, taken: Sequence[Box], printing: Printing, font: LabelFont) -> str:
    """Draw the label along one margin, and the tabs along the opposite one, clear of what is `taken`."""
    width, height = printing.size
    turn, edge, repeat = "", _EDGE, ""
    if not page.side.label_at_foot:
        turn, width, height = _along_the_side(width), height, width
    elif is_clear_of_margins(taken, height, _band(page)):
        edge = SAFE_HEAD
    else:
        repeat = _repeat(page, taken, printing.size, font)
    numbering = f"{page.side.caption} · {name} · {page.stamp}"
    baseline = edge + (0.8 if page.sheet.cuts else 2.0)
    label = text_at(font.shortened(page.label, LABEL_POINTS, LABEL_ROOM), _END, baseline, LABEL_POINTS, font)
    right = text_at(
        numbering, width - _END - font.width(numbering, LABEL_POINTS), baseline, LABEL_POINTS, font
    )
    head = _head(page, (width, height - edge), printing.ink, font)
    return " ".join(["q", turn, "0.3 g", label, right, *head, "Q", repeat])


def draw_blank_back(front: Page, printing: Printing, font: LabelFont) -> str:
    """A blank back has only the marking. It keeps to the edge, or it would mark the cards on the front."""
    if not front.marking:
        return ""
    width, height = printing.size if front.side.label_at_foot else printing.size[::-1]
    turn = "" if front.side.label_at_foot else _along_the_side(height)
    head = _head(replace(front, table="", warning=""), (width, height - _EDGE), printing.ink, font)
    return " ".join(["q", turn, *head, "Q"])


def _repeat(page: Page, taken: Sequence[Box], paper: tuple[float, float], font: LabelFont) -> str:
    """Repeat the head and the stamp in brief, where a printer with deep margins will still print them."""
    words = " · ".join(filter(None, [page.warning.rpartition(" · ")[0], page.marking, page.stamp]))
    spot = safe_spot(taken, paper, font.width(words, LABEL_POINTS))
    if spot is None:
        return ""
    turn, colour = _along_the_side(paper[0]) * spot.is_turned, _WARNING_RED if page.warning else "0.3 0.3 0.3"
    return f"q {turn} {colour} rg {text_at(words, spot.along, spot.baseline, LABEL_POINTS, font)} Q"


def _along_the_side(paper_width: float) -> str:
    """Turn the page, so that its right edge is the foot."""
    return f"0 1 -1 0 {in_points(paper_width, 0)} cm"


def _band(page: Page) -> float:
    return 3.2 if page.sheet.cuts else 5.2


def head_fits(page: Page, font: LabelFont, points: float = LABEL_POINTS) -> bool:
    tabs = list(filter(None, [page.table, page.marking, page.warning]))
    return font.width("".join(tabs), points) + (3 * len(tabs) - 1) * _PADDING <= _HEAD_ROOM


def _head(page: Page, corner: tuple[float, float], ink: str, font: LabelFont) -> Iterator[str]:
    """Draw tabs for the table, the marking and the warning. `corner` is the page's width, and their top."""
    band, size = _band(page), (8.0 if page.table else 7.0) if page.sheet.cuts else 9.5
    size = size if head_fits(page, font, size) else LABEL_POINTS
    solid = "S" if ink == "saver" else "f 1 g"
    tabs = [(page.table, "0 0 0", solid), (page.marking, "0 0 0", "S"), (page.warning, _WARNING_RED, solid)]
    left = _END
    for index, (words, colour, paint) in enumerate(tabs):
        if words:
            takes_the_rest = index > 0 and not any(later for later, _, _ in tabs[index + 1 :])
            length = corner[0] - _END - left if takes_the_rest else font.width(words, size) + 2 * _PADDING
            area = left, corner[1] - band, length, band
            yield f"{colour} rg {colour} RG 0.6 w {in_points(*area)} re {paint}"
            yield centred(words, area, size, font)
            left += length + _PADDING
