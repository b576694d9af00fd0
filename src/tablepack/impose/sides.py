"""One piece, laid out on sheets of paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from tablepack.impose.grid import Cell, Grid, best_grid
from tablepack.impose.printing import Printing
from tablepack.typeset.job import BLEED, Box
from tablepack.typeset.pieces import Leaf, Piece

Line = tuple[float, float, float, float]

_FRONT_BLEED = 1.0
_BACK_BLEED = 3.0
_MARK = (1.0, 4.2)
"""A crop mark's distance from the cards, at its near end and its far end."""
_CROSS = 1.0


@dataclass(frozen=True)
class Placed:
    leaf: Leaf
    cell: Cell
    bleed: float = 0.0
    """How much of the leaf lies outside the cell, on each side."""
    shown: Box | None = None


@dataclass(frozen=True)
class Side:
    placed: Sequence[Placed]
    caption: str
    cuts: Sequence[Line] = ()
    folds: Sequence[Line] = ()
    label_at_foot: bool = True


@dataclass(frozen=True)
class Sheet:
    front: Side
    back: Side | None = None


def grid_for(piece: Piece, printing: Printing) -> Grid | None:
    folded = printing.sides == "fold" and any(back for _, back in piece.cards)
    return best_grid(piece.component.size, len(piece.cards), printing.size, folded)


def sheets_of(piece: Piece, printing: Printing) -> list[Sheet]:
    if not piece.component.is_deck:
        return _document_sheets(piece, printing) * piece.component.copies
    grid = grid_for(piece, printing)
    assert grid, "sizes are checked before imposing"
    step = len(grid.cells)
    batches = [piece.cards[start : start + step] for start in range(0, len(piece.cards), step)]
    return [
        _card_sheet(cards, grid, printing, f"sheet {n} of {len(batches)}")
        for n, cards in enumerate(batches, 1)
    ]


def _document_sheets(piece: Piece, printing: Printing) -> list[Sheet]:
    width, height = sorted(piece.component.size)
    turn = 270 if piece.component.size[0] > piece.component.size[1] else 0
    front = Cell((printing.size[0] - width) / 2, (printing.size[1] - height) / 2, width, height, turn)
    back = front.flipped(printing.size, sideways=printing.sides == "long-edge")
    step = 2 if printing.is_duplex and piece.component.sides == 2 else 1
    sides = [
        Side(
            [Placed(leaf, _nudged(back, printing) if index % step else front)],
            f"page {index + 1} of {len(piece.pages)}",
        )
        for index, leaf in enumerate(piece.pages)
    ]
    return [Sheet(*sides[start : start + step]) for start in range(0, len(sides), step)]


def _card_sheet(
    cards: Sequence[tuple[Leaf, Leaf | None]], grid: Grid, printing: Printing, caption: str
) -> Sheet:
    sideways = grid.fold == "vertical" or printing.sides == "long-edge"
    filled = list(zip(cards, grid.cells, strict=False))
    fronts = [(front, cell) for (front, _), cell in filled]
    backs = [(back, cell.flipped(printing.size, sideways)) for (_, back), cell in filled if back]
    if grid.fold:
        width, height = printing.size
        fold = (
            (width / 2, 9.0, width / 2, height - 9) if sideways else (9.0, height / 2, width - 9, height / 2)
        )
        taken = [cell for _, cell in fronts] + [cell.flipped(printing.size, sideways) for _, cell in fronts]
        placed = _with_bleed(backs, taken, _BACK_BLEED) + _with_bleed(fronts, taken, _FRONT_BLEED)
        cuts = _crop_marks(grid.cells, taken[: len(fronts)], grid.fold)
        return Sheet(Side(placed, f"{caption}, fold on the dashes", cuts, [fold], grid.label_at_foot))
    taken = [cell for _, cell in fronts]
    cuts = _crop_marks(grid.cells, taken, None)
    front = Side(_with_bleed(fronts, taken, _FRONT_BLEED), caption, cuts, (), grid.label_at_foot)
    if not backs or not printing.is_duplex:
        return Sheet(front)
    backs = [(leaf, _nudged(cell, printing)) for leaf, cell in backs]
    placed = _with_bleed(backs, [cell for _, cell in backs], _BACK_BLEED)
    return Sheet(front, Side(placed, f"back of {caption}", label_at_foot=grid.label_at_foot))


def _nudged(cell: Cell, printing: Printing) -> Cell:
    return replace(cell, left=cell.left + printing.back_offset[0], top=cell.top + printing.back_offset[1])


def _with_bleed(faces: Sequence[tuple[Leaf, Cell]], taken: Sequence[Cell], bleed: float) -> list[Placed]:
    shown = _bleed_boxes(tuple(taken), bleed)
    return [Placed(leaf, cell, BLEED, shown[cell]) for leaf, cell in faces]


@lru_cache(maxsize=64)
def _bleed_boxes(taken: tuple[Cell, ...], bleed: float) -> dict[Cell, Box]:
    """Each face bleeds on the sides where no other card touches it."""
    corners = {(round(cell.left, 1), round(cell.top, 1)) for cell in taken}

    def reach(cell: Cell, across: int, down: int) -> float:
        x, y = cell.left + across * cell.width, cell.top + down * cell.height
        # A hair of overlap, or viewers draw a white seam between neighbours.
        return 0.1 if any(abs(x - left) + abs(y - top) < 0.5 for left, top in corners) else bleed

    return {
        cell: (
            cell.left - reach(cell, -1, 0),
            cell.top - reach(cell, 0, -1),
            cell.right + reach(cell, 1, 0),
            cell.bottom + reach(cell, 0, 1),
        )
        for cell in taken
    }


def _crop_marks(cells: Sequence[Cell], taken: Sequence[Cell], fold: str | None) -> list[Line]:
    """Marks for the full grid, even on a part-filled sheet, so that a stack can be cut at once."""
    xs = sorted({round(x, 3) for cell in cells for x in (cell.left, cell.right)})
    ys = sorted({round(y, 3) for cell in cells for y in (cell.top, cell.bottom)})
    near, far = _MARK
    marks = [(x, ys[0] - near, x, ys[0] - far) for x in xs] + [(xs[0] - near, y, xs[0] - far, y) for y in ys]
    if fold != "horizontal":
        marks += [(x, ys[-1] + near, x, ys[-1] + far) for x in xs]
    if fold != "vertical":
        marks += [(xs[-1] + near, y, xs[-1] + far, y) for y in ys]
    # The first cut takes the outer marks away, so each corner gets a small cross too.
    corners = {
        (round(x, 3), round(y, 3)) for c in taken for x in (c.left, c.right) for y in (c.top, c.bottom)
    }
    for x, y in sorted(corners):
        marks += [(x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS)]
    return marks
