"""The PDF operators that draw one imposed page."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tablepack.impose.print_job import Page
from tablepack.impose.printing import Printing
from tablepack.impose.safe_area import SAFE_HEAD, is_clear_of_margins, safe_spot
from tablepack.impose.sides import Line, Placed, Side
from tablepack.pdf.label_font import LabelFont
from tablepack.pdf.request import POINTS
from tablepack.typeset.request import Box

LABEL_POINTS = 7.0
LABEL_ROOM = 140.0
"""Millimetres for a label, leaving room for the page number and stamp."""

_EDGE = 5.0
_END = 14.0
_HEAD_ROOM = 182.0
_PADDING = 2.5
_TURNS = {0: (1, 0), 90: (0, -1), 180: (-1, 0), 270: (0, 1)}
_WARNING_RED = "0.55 0.09 0.09"


def draw(page: Page, name: str, printing: Printing, font: LabelFont) -> bytes:
    height, forms = printing.size[1], page.side.forms
    operators = [_placed(each, height, forms.index(each.typeset_page)) for each in page.side.placed]
    operators += [
        _lines(tuple(page.side.cuts), height, "0.25 G 0.3 w"),
        _lines(tuple(page.side.folds), height, "0.4 G 0.4 w [4 3] 0 d"),
    ]
    if not page.sheet.pieces[0].component.screen:
        operators += [*_blanks(page, height, font), _margins(page, name, printing, font)]
    return "\n".join(operators).encode()


def on_paper(placed: Placed, x: float, y: float, paper_height: float) -> tuple[float, float]:
    """A point of a typeset page, in millimetres from its top left, as PDF coordinates on the sheet."""
    cell, (cos, sin) = placed.cell, _TURNS[placed.cell.turn]
    width, height = (cell.height, cell.width) if sin else (cell.width, cell.height)
    right, up = x - placed.bleed - width / 2, height / 2 + placed.bleed - y
    centre = cell.left + cell.width / 2, paper_height - cell.top - cell.height / 2
    return (centre[0] + cos * right - sin * up) * POINTS, (centre[1] + sin * right + cos * up) * POINTS


def _placed(placed: Placed, paper_height: float, form: int) -> str:
    cell, (cos, sin) = placed.cell, _TURNS[placed.cell.turn]
    x, y = on_paper(placed, 0, (cell.width if sin else cell.height) + 2 * placed.bleed, paper_height)
    clip = ""
    if placed.shown:
        left, top, right, bottom = placed.shown
        clip = f"{_points(left, paper_height - bottom, right - left, bottom - top)} re W n "
    return f"q {clip}{cos} {sin} {-sin} {cos} {x:.3f} {y:.3f} cm /F{form} Do Q"


@lru_cache(maxsize=256)  # most sheets of cards have the same marks
def _lines(lines: tuple[Line, ...], paper_height: float, style: str) -> str:
    path = " ".join(
        f"{_points(a, paper_height - b)} m {_points(c, paper_height - d)} l" for a, b, c, d in lines
    )
    return f"q {style} {path} S Q" if lines else ""


def _blanks(page: Page, paper_height: float, font: LabelFont) -> Iterator[str]:
    placed = page.side.placed[0]
    for name, (left, top) in placed.typeset_page.facts["anchors"].items():
        if words := page.blanks.get(name):
            x, y = on_paper(placed, left, top, paper_height)
            yield filled_blank(words, x / POINTS, y / POINTS, font)


def filled_blank(words: str, left: float, top: float, font: LabelFont) -> str:
    """Its corner is in millimetres from the bottom left of the page."""
    return f"0 g {_text(words, left, top - 3, 8, font)}"


def _margins(page: Page, name: str, printing: Printing, font: LabelFont) -> str:
    """The label along one margin, and the table and warning along the opposite one."""
    width, height = printing.size
    turn, edge, repeat = "", _EDGE, ""
    taken = _taken(page.side, height)
    if not page.side.label_at_foot:
        turn, width, height = _along_the_side(width), height, width
    elif is_clear_of_margins(taken, height, _band(page)):
        edge = SAFE_HEAD
    else:
        repeat = _repeat(page, taken, printing.size, font)
    numbering = f"{page.side.caption} · {name} · {page.stamp}"
    baseline = edge + (0.8 if page.sheet.cuts else 2.0)
    label = _text(font.shortened(page.label, LABEL_POINTS, LABEL_ROOM), _END, baseline, LABEL_POINTS, font)
    right = _text(numbering, width - _END - font.width(numbering, LABEL_POINTS), baseline, LABEL_POINTS, font)
    head = _head(page, (width, height - edge), printing.ink, font)
    return " ".join(["q", turn, "0.3 g", label, right, *head, "Q", repeat])


def _repeat(page: Page, taken: Sequence[Box], paper: tuple[float, float], font: LabelFont) -> str:
    """The warning and the stamp again, in brief, where a printer with deep margins will still print them."""
    words = " · ".join(filter(None, [page.warning.rpartition(" · ")[0], page.stamp]))
    spot = safe_spot(taken, paper, font.width(words, LABEL_POINTS))
    if spot is None:
        return ""
    turn, colour = _along_the_side(paper[0]) * spot.is_turned, _WARNING_RED if page.warning else "0.3 0.3 0.3"
    return f"q {turn} {colour} rg {_text(words, spot.along, spot.baseline, LABEL_POINTS, font)} Q"


def _taken(side: Side, paper_height: float) -> list[Box]:
    """Whatever is printed on the side, as boxes on the paper."""
    boxes = [(min(a, c), min(b, d), max(a, c), max(b, d)) for a, b, c, d in (*side.cuts, *side.folds)]
    for placed in side.placed:
        if placed.shown:
            boxes.append(placed.shown)
            continue
        left, top, right, bottom = placed.typeset_page.facts["extent"]
        corners = (on_paper(placed, *corner, paper_height) for corner in ((left, top), (right, bottom)))
        xs, ys = zip(*((x / POINTS, paper_height - y / POINTS) for x, y in corners), strict=True)
        boxes.append((min(xs), min(ys), max(xs), max(ys)))
    return boxes


def _along_the_side(paper_width: float) -> str:
    """Turns the page, so that its right edge is the foot."""
    return f"0 1 -1 0 {_points(paper_width, 0)} cm"


def _band(page: Page) -> float:
    return 3.2 if page.sheet.cuts else 5.2


def head_fits(page: Page, font: LabelFont, points: float = LABEL_POINTS) -> bool:
    return font.width(page.table + page.warning, points) + 5 * _PADDING <= _HEAD_ROOM


def _head(page: Page, corner: tuple[float, float], ink: str, font: LabelFont) -> Iterator[str]:
    """A black tab for the table, then a red band for the warning. `corner` is the width, and their top."""
    band, size = _band(page), (8.0 if page.table else 7.0) if page.sheet.cuts else 9.5
    size = size if head_fits(page, font, size) else LABEL_POINTS
    left, bottom = _END, corner[1] - band
    paint = "S" if ink == "saver" else "f 1 g"

    def box(words: str, colour: str, length: float) -> str:
        x, y = left + (length - font.width(words, size)) / 2, bottom + (band - 0.66 * size / POINTS) / 2
        outline = _points(left, bottom, length, band)
        return f"{colour} rg {colour} RG 0.6 w {outline} re {paint} {_text(words, x, y, size, font)}"

    if page.table:
        tab = font.width(page.table, size) + 2 * _PADDING
        yield box(page.table, "0 0 0", tab)
        left += tab + _PADDING
    if page.warning:
        yield box(page.warning, _WARNING_RED, corner[0] - _END - left)


def _text(words: str, x: float, y: float, size: float, font: LabelFont) -> str:
    return f"BT /Label {size} Tf {_points(x, y)} Td {font.encoded(words)} Tj ET"


def _points(*millimetres: float) -> str:
    return " ".join([f"{length * POINTS:.3f}" for length in millimetres])
