"""Where cards go on a sheet, and where their backs must go. Millimetres, from the top left."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

_TIGHT_MARGIN = 7.0
_LABEL_MARGIN = 12.5
"""Two opposite margins must be this wide, to hold crop marks and labels."""
_BETWEEN_DECKS = 7.0
"""Room for the bleed and the crop marks of both."""
_FOLDS = ("vertical", "horizontal")

Size = tuple[float, float]


@dataclass(frozen=True)
class Cell:
    left: float
    top: float
    width: float
    height: float
    turn: int = 0
    """Degrees clockwise through which the face is turned."""

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def flipped(self, paper: tuple[float, float], sideways: bool) -> "Cell":
        """This cell once the sheet is turned over or folded, sideways or head over heels.

        The back is turned to suit, so that the cut card always turns over like the page of a book.
        """
        if sideways:
            return Cell(paper[0] - self.right, self.top, self.width, self.height, -self.turn % 360)
        return Cell(self.left, paper[1] - self.bottom, self.width, self.height, (180 - self.turn) % 360)


@dataclass(frozen=True)
class Grid:
    cells: tuple[Cell, ...]
    """For the fronts. Without a gutter cards touch, so that one cut serves two."""
    label_at_foot: bool
    fold: str | None = None
    """`vertical` or `horizontal`, if the backs share the page, across a fold through its middle."""
    gutter: float = 0.0


@dataclass(frozen=True)
class Band:
    """Cards of one deck that ask for rows on a shared sheet."""

    card: Size
    count: int
    alone: Grid
    """Their grid on a sheet of their own."""
    may_turn: bool


def best_grid(card: Size, count: int, paper: Size, folded: bool, gutter: float = 0.0) -> Grid | None:
    """The grid that takes fewest sheets, then upright, then fullest; None if the card cannot fit."""
    grids = (
        _grid(card, paper, turn, Grid((), label_at_foot, fold, gutter))
        for turn in (0, 90)
        for fold in (_FOLDS if folded else (None,))
        for label_at_foot in (True, False)
    )

    def cost(grid: Grid) -> tuple[int, int, int]:
        per_sheet = len(grid.cells)
        return math.ceil(count / per_sheet), grid.cells[0].turn, -min(per_sheet, count)

    return min((grid for grid in grids if grid.cells), key=cost, default=None)


def stacked(bands: Sequence[Band], paper: Size) -> list[Grid] | None:
    """A grid for each band, one below another on one sheet; None if they cannot all fit."""
    for fold, label_at_foot in product(_FOLDS if bands[0].alone.fold else (None,), (True, False)):
        grids = [grid for band in bands if (grid := _rows(band, paper, label_at_foot, fold))]
        if len(grids) < len(bands):
            continue
        height = sum(map(_height, grids)) + _BETWEEN_DECKS * (len(grids) - 1)
        top = (paper[1] - (2 * height + grids[-1].gutter if fold == "horizontal" else height)) / 2
        if top + 1e-6 >= _margins(label_at_foot)[1]:
            moved = []
            for grid in grids:
                cells = tuple(replace(cell, top=top + cell.top - grid.cells[0].top) for cell in grid.cells)
                moved.append(replace(grid, cells=cells))
                top += _height(grid) + _BETWEEN_DECKS
            return moved
    return None


def _rows(band: Band, paper: Size, label_at_foot: bool, fold: str | None) -> Grid | None:
    """The shallowest whole rows that hold the band."""
    if not band.may_turn and fold != band.alone.fold:
        return None
    options = []
    for turn in (0, 90) if band.may_turn else (band.alone.cells[0].turn,):
        grid = _grid(band.card, paper, turn, Grid((), label_at_foot, fold, band.alone.gutter))
        if len(grid.cells) >= band.count:
            last_row = grid.cells[band.count - 1].top
            options.append(replace(grid, cells=tuple(cell for cell in grid.cells if cell.top <= last_row)))
    return min(options, key=lambda grid: round(_height(grid), 3), default=None)


def _height(grid: Grid) -> float:
    return grid.cells[-1].bottom - grid.cells[0].top


def _margins(label_at_foot: bool) -> Size:
    """At the sides, and at the head and foot."""
    return (_TIGHT_MARGIN, _LABEL_MARGIN) if label_at_foot else (_LABEL_MARGIN, _TIGHT_MARGIN)


@lru_cache(maxsize=256)  # every variant and paper tries the same few
def _grid(card: Size, paper: Size, turn: int, empty: Grid) -> Grid:
    width, height = card[::-1] if turn else card
    side, head = _margins(empty.label_at_foot)
    lefts = _starts(width, empty.gutter, paper[0], side, halved=empty.fold == "vertical")
    tops = _starts(height, empty.gutter, paper[1], head, halved=empty.fold == "horizontal")
    return replace(empty, cells=tuple(Cell(left, top, width, height, turn) for top in tops for left in lefts))


def _starts(length: float, gutter: float, paper: float, margin: float, halved: bool) -> list[float]:
    """A centred row; or, on a folded sheet, the half of one that lies before the fold."""
    shares, pitch = 2 if halved else 1, length + gutter
    count = int((paper - 2 * margin + gutter + 1e-6) / shares // pitch)
    return [(paper + gutter - shares * count * pitch) / 2 + index * pitch for index in range(count)]
