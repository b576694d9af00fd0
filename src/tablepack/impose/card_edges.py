"""The edges of the cards on a sheet: how far each bleeds, and where it is marked and cut."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from tablepack.impose.grid import Cell, Grid
from tablepack.typeset.request import BLEED, Box

Line = tuple[float, float, float, float]

_MARK = (1.0, 4.2)
"""A crop mark is this far from the cards, at its near end and its far end."""
_SHORT_MARK = (1.0, 3.2)
"""On a shared sheet, a mark must stop short of the next deck's."""
_CROSS = 1.0


@lru_cache(maxsize=64)
def bleed_boxes(taken: tuple[Cell, ...], bleed: float, gutter: float) -> dict[Cell, Box]:
    """Each face bleeds to the middle of the gutter where it has a neighbour, and by `bleed` elsewhere."""
    corners = {(round(cell.left, 1), round(cell.top, 1)) for cell in taken}

    def reach(cell: Cell, across: int, down: int) -> float:
        x, y = cell.left + across * (cell.width + gutter), cell.top + down * (cell.height + gutter)
        # A hair of overlap, or viewers draw a white seam between neighbours.
        return (
            min(gutter / 2 + 0.1, BLEED)
            if any(abs(x - left) + abs(y - top) < 0.5 for left, top in corners)
            else bleed
        )

    return {
        cell: (
            cell.left - reach(cell, -1, 0),
            cell.top - reach(cell, 0, -1),
            cell.right + reach(cell, 1, 0),
            cell.bottom + reach(cell, 0, 1),
        )
        for cell in taken
    }


def crop_marks(grid: Grid, is_shared: bool) -> list[Line]:
    """Give marks for the full grid, even on a part-filled sheet, so that a stack can be cut at once."""
    xs = sorted({round(x, 3) for cell in grid.cells for x in (cell.left, cell.right)})
    ys = sorted({round(y, 3) for cell in grid.cells for y in (cell.top, cell.bottom)})
    near, far = _SHORT_MARK if is_shared else _MARK
    marks = [(x, ys[0] - near, x, ys[0] - far) for x in xs] + [(xs[0] - near, y, xs[0] - far, y) for y in ys]
    if grid.fold != "horizontal":
        marks += [(x, ys[-1] + near, x, ys[-1] + far) for x in xs]
    if grid.fold != "vertical":
        marks += [(xs[-1] + near, y, xs[-1] + far, y) for y in ys]
    return marks


def corner_marks(taken: Sequence[Cell], gutter: float) -> list[Line]:
    """The first cut takes the outer marks away, so corners are marked too: in the gutter, if any."""
    length, inward = (min(gutter / 2, _MARK[1]), 0.0) if gutter else (_CROSS, _CROSS)
    marks = set()
    for cell in taken:
        for (x, across), (y, down) in product(
            ((cell.left, -1), (cell.right, 1)), ((cell.top, -1), (cell.bottom, 1))
        ):
            x, y = round(x, 3), round(y, 3)
            (left, right), (top, bottom) = (
                sorted((at - way * inward, at + way * length)) for at, way in ((x, across), (y, down))
            )
            marks |= {(left, y, right, y), (x, top, x, bottom)}
    return sorted(marks)


def cuts_to_part(taken: Sequence[Cell]) -> int:
    """Count the straight cuts: into strips, then each strip into cards."""
    across = {round(y, 3) for cell in taken for y in (cell.top, cell.bottom)}
    return len(across) + len({(round(x, 3), cell.top) for cell in taken for x in (cell.left, cell.right)})
