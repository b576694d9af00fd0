"""The two sides of one sheet of paper: what is placed where, with its bleed and its marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablepack.impose.card_edges import Line, bleed_boxes, corner_marks, crop_marks, cuts_to_part
from tablepack.impose.grid import Cell, Grid, best_grid
from tablepack.impose.printing import Printing
from tablepack.locale.language import ENGLISH, Language
from tablepack.typeset.pieces import Piece
from tablepack.typeset.request import BLEED, Box, TypesetPage

_FRONT_BLEED = 1.0
_BACK_BLEED = 3.0


@dataclass(frozen=True)
class Placed:
    typeset_page: TypesetPage
    cell: Cell
    bleed: float = 0.0
    """How much of the typeset page lies outside the cell, on each side."""
    shown: Box | None = None


@dataclass(frozen=True)
class Side:
    placed: Sequence[Placed]
    caption: str
    cuts: Sequence[Line] = ()
    folds: Sequence[Line] = ()
    label_at_foot: bool = True

    @property
    def forms(self) -> list[TypesetPage]:
        """Each page that it places, once. The PDF names them by their order here."""
        return list(dict.fromkeys(each.typeset_page for each in self.placed))


@dataclass(frozen=True)
class Sheet:
    pieces: Sequence[Piece]
    front: Side
    back: Side | None = None
    cuts: int = 0
    """This many straight cuts part it into cards."""


@dataclass(frozen=True)
class Block:
    """The cards of one deck that are on one sheet."""

    piece: Piece
    cards: Sequence[tuple[TypesetPage, TypesetPage | None]]
    grid: Grid
    number: int
    total: int

    @property
    def is_last(self) -> bool:
        return self.number == self.total

    @property
    def taken(self) -> Sequence[Cell]:
        return self.grid.cells[: len(self.cards)]


def grid_for(piece: Piece, printing: Printing) -> Grid | None:
    folded = printing.sides == "fold" and any(back for _, back in piece.cards)
    return best_grid(piece.component.size, len(piece.cards), printing.size, folded, piece.component.gutter)


def blocks_of(deck: Piece, printing: Printing, odd_cards_first: bool = False) -> list[Block]:
    """Give a block for each sheet. All are full but the last, or with `odd_cards_first`, the first."""
    grid = grid_for(deck, printing)
    assert grid, "sizes are checked before imposing"
    count, step = len(deck.cards), len(grid.cells)
    starts = range(-(-count % step) if odd_cards_first else 0, count, step)
    return [
        Block(deck, deck.cards[max(start, 0) : start + step], grid, number, len(starts))
        for number, start in enumerate(starts, 1)
    ]


def document_sheets(piece: Piece, printing: Printing, language: Language) -> list[Sheet]:
    width, height = sorted(piece.component.size)
    turn = 270 if piece.component.size[0] > piece.component.size[1] else 0
    front = Cell((printing.size[0] - width) / 2, (printing.size[1] - height) / 2, width, height, turn)
    back = front.flipped(printing.size, sideways=printing.sides == "long-edge")
    step = 2 if printing.is_duplex and piece.component.sides == 2 else 1
    sides = [
        Side(
            [Placed(typeset_page, _nudged(back, printing) if index % step else front)],
            language.say("page %(number)s of %(total)s", number=index + 1, total=len(piece.pages)),
        )
        for index, typeset_page in enumerate(piece.pages)
    ]
    sheets = [
        Sheet([piece], sides[start], next(iter(sides[start + 1 : start + step]), None))
        for start in range(0, len(sides), step)
    ]
    return sheets * piece.component.copies


def card_sheet(blocks: Sequence[Block], printing: Printing, language: Language = ENGLISH) -> Sheet:
    first, is_shared = blocks[0], len(blocks) > 1
    counted = language.say("sheet %(number)s of %(total)s", number=first.number, total=first.total)
    caption = language.say("shared sheet") if is_shared else counted
    fold, label_at_foot = first.grid.fold, first.grid.label_at_foot
    sideways = fold == "vertical" or printing.sides == "long-edge"
    fronts: list[Placed] = []
    backs: list[Placed] = []
    marks: list[Line] = []
    for block in blocks:
        gutter = block.grid.gutter
        behind = [cell.flipped(printing.size, sideways) for cell in block.taken]
        behind = behind if fold else [_nudged(cell, printing) for cell in behind]
        faces = [(front, cell) for (front, _), cell in zip(block.cards, block.taken, strict=True)]
        reverses = [(back, cell) for (_, back), cell in zip(block.cards, behind, strict=True) if back]
        folded = [*block.taken, *behind] if fold else []
        front_bleed = min(max(gutter / 2, _FRONT_BLEED), 2 * _FRONT_BLEED)  # more would bury the marks
        fronts += _with_bleed(faces, folded or block.taken, front_bleed, gutter)
        backs += _with_bleed(reverses, folded or [cell for _, cell in reverses], _BACK_BLEED, gutter)
        marks += crop_marks(block.grid, is_shared) + corner_marks(block.taken, gutter)
    pieces, cuts = [block.piece for block in blocks], sum(cuts_to_part(block.taken) for block in blocks)
    if fold:
        width, height = printing.size
        crease = (
            (width / 2, 9.0, width / 2, height - 9) if sideways else (9.0, height / 2, width - 9, height / 2)
        )
        caption = language.say("%(sheet)s, fold on the dashes", sheet=caption)
        return Sheet(pieces, Side(backs + fronts, caption, marks, [crease], label_at_foot), None, cuts)
    back = (
        Side(backs, language.say("back of %(sheet)s", sheet=caption), label_at_foot=label_at_foot)
        if backs and printing.is_duplex
        else None
    )
    return Sheet(pieces, Side(fronts, caption, marks, (), label_at_foot), back, cuts)


def _nudged(cell: Cell, printing: Printing) -> Cell:
    return replace(cell, left=cell.left + printing.back_offset[0], top=cell.top + printing.back_offset[1])


def _with_bleed(
    faces: Sequence[tuple[TypesetPage, Cell]], taken: Sequence[Cell], bleed: float, gutter: float
) -> list[Placed]:
    shown = bleed_boxes(tuple(taken), bleed, gutter)
    return [Placed(typeset_page, cell, BLEED, shown[cell]) for typeset_page, cell in faces]
