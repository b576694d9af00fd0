"""Where cards go on a sheet, and where their backs must go. Millimetres, from the top left."""

import math
from dataclasses import dataclass

_TIGHT_MARGIN = 7.0
_LABEL_MARGIN = 12.5
"""Two opposite margins must be this wide, to hold crop marks and labels."""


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
    """For the fronts. Cards touch, so that one cut serves two."""
    label_at_foot: bool
    fold: str | None = None
    """`vertical` or `horizontal`, if the backs share the page, across a fold through its middle."""


def best_grid(card: tuple[float, float], count: int, paper: tuple[float, float], folded: bool) -> Grid | None:
    """The grid that takes fewest sheets, then upright, then fullest; None if the card cannot fit."""
    grids = (
        _grid(card, paper, turn, label_at_foot, fold)
        for turn in (0, 90)
        for fold in (("vertical", "horizontal") if folded else (None,))
        for label_at_foot in (True, False)
    )

    def cost(grid: Grid) -> tuple[int, int, int]:
        per_sheet = len(grid.cells)
        return math.ceil(count / per_sheet), grid.cells[0].turn, -min(per_sheet, count)

    return min((grid for grid in grids if grid.cells), key=cost, default=None)


def _grid(
    card: tuple[float, float], paper: tuple[float, float], turn: int, label_at_foot: bool, fold: str | None
) -> Grid:
    width, height = card[::-1] if turn else card
    side, head = (_TIGHT_MARGIN, _LABEL_MARGIN) if label_at_foot else (_LABEL_MARGIN, _TIGHT_MARGIN)
    lefts = _starts(width, paper[0], side, halved=fold == "vertical")
    tops = _starts(height, paper[1], head, halved=fold == "horizontal")
    return Grid(
        tuple(Cell(left, top, width, height, turn) for top in tops for left in lefts), label_at_foot, fold
    )


def _starts(length: float, paper: float, margin: float, halved: bool) -> list[float]:
    """A centred row; or, on a folded sheet, a row that ends at the fold."""
    shares = 2 if halved else 1
    count = int((paper - 2 * margin + 1e-6) / shares // length)
    return [(paper - shares * count * length) / 2 + index * length for index in range(count)]
