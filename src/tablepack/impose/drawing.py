"""The PDF operators that draw one imposed page."""

from collections.abc import Iterator
from functools import lru_cache

from tablepack.impose.card_edges import Line
from tablepack.impose.margin_drawing import draw_margins
from tablepack.impose.marking import marking_tab
from tablepack.impose.operators import in_points, text_at
from tablepack.impose.print_job import Page
from tablepack.impose.printing import Printing
from tablepack.impose.sides import Placed, Side
from tablepack.pdf.label_font import LabelFont
from tablepack.pdf.request import POINTS
from tablepack.typeset.request import Box

_TURNS = {0: (1, 0), 90: (0, -1), 180: (-1, 0), 270: (0, 1)}


def draw(page: Page, name: str, printing: Printing, font: LabelFont) -> bytes:
    height, forms = printing.size[1], page.side.forms
    operators = [_placed(each, height, forms.index(each.typeset_page)) for each in page.side.placed]
    operators += [
        _lines(tuple(page.side.cuts), height, "0.25 G 0.3 w"),
        _lines(tuple(page.side.folds), height, "0.4 G 0.4 w [4 3] 0 d"),
    ]
    if not (component := page.sheet.pieces[0].component).screen:
        margins = draw_margins(page, name, _taken(page.side, height), printing, font)
        operators += [*_blanks(page, height, font), margins]
    elif page.marking:  # only the preview puts a screen's page on paper
        tab = marking_tab(page.marking, component, font)
        operators.append(f"q {_matrix(page.side.placed[0], height)} {tab} Q")
    return "\n".join(operators).encode()


def on_paper(placed: Placed, x: float, y: float, paper_height: float) -> tuple[float, float]:
    """Turn a point of a typeset page, in millimetres from its top left, into the sheet's PDF coordinates."""
    cell, (cos, sin) = placed.cell, _TURNS[placed.cell.turn]
    width, height = (cell.height, cell.width) if sin else (cell.width, cell.height)
    right, up = x - placed.bleed - width / 2, height / 2 + placed.bleed - y
    centre = cell.left + cell.width / 2, paper_height - cell.top - cell.height / 2
    return (centre[0] + cos * right - sin * up) * POINTS, (centre[1] + sin * right + cos * up) * POINTS


def _placed(placed: Placed, paper_height: float, form: int) -> str:
    clip = ""
    if placed.shown:
        left, top, right, bottom = placed.shown
        clip = f"{in_points(left, paper_height - bottom, right - left, bottom - top)} re W n "
    return f"q {clip}{_matrix(placed, paper_height)} /F{form} Do Q"


def _matrix(placed: Placed, paper_height: float) -> str:
    cell, (cos, sin) = placed.cell, _TURNS[placed.cell.turn]
    x, y = on_paper(placed, 0, (cell.width if sin else cell.height) + 2 * placed.bleed, paper_height)
    return f"{cos} {sin} {-sin} {cos} {x:.3f} {y:.3f} cm"


@lru_cache(maxsize=256)  # most sheets of cards have the same marks
def _lines(lines: tuple[Line, ...], paper_height: float, style: str) -> str:
    path = " ".join(
        f"{in_points(a, paper_height - b)} m {in_points(c, paper_height - d)} l" for a, b, c, d in lines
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
    return f"0 g {text_at(words, left, top - 3, 8, font)}"


def _taken(side: Side, paper_height: float) -> list[Box]:
    """Give whatever is printed on the side, as boxes on the paper."""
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
