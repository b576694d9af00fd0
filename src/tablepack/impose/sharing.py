"""Pieces in order as sheets of paper, with decks sharing a sheet wherever that saves one."""

from collections.abc import Sequence
from dataclasses import replace

from tablepack.impose.grid import Band, stacked
from tablepack.impose.printing import Printing
from tablepack.impose.sides import Block, Sheet, blocks_of, card_sheet, document_sheets
from tablepack.locale.language import Language
from tablepack.typeset.pieces import Piece

_MOST_OFFSET = 5.0
"""A shared sheet is filled to its margins, so a larger `--back-offset` could push its backs off the paper."""


def lay_out(pieces: Sequence[Piece], printing: Printing, language: Language) -> list[Sheet]:
    planned: list[Sheet | list[Block]] = []
    for piece in pieces:
        if not piece.component.is_deck:
            planned += document_sheets(piece, printing, language)
        elif not _share(piece, planned, printing):
            planned += [[block] for block in blocks_of(piece, printing)]
    return [each if isinstance(each, Sheet) else card_sheet(each, printing, language) for each in planned]


def _share(deck: Piece, planned: list[Sheet | list[Block]], printing: Printing) -> bool:
    """Add the deck, if an earlier deck's last sheet has room for the cards that would part-fill its own."""
    guest, *rest = blocks_of(deck, printing, odd_cards_first=True)
    # A deck's pages stay in one run, so only a deck of one sheet may go further back.
    for host in planned[-1:] if rest else planned:
        if isinstance(host, list) and host[0].is_last and (blocks := _together([*host, guest], printing)):
            host[:] = blocks
            planned += [[block] for block in rest]
            return True
    return False


def _together(blocks: Sequence[Block], printing: Printing) -> list[Block] | None:
    sidedness = {printing.sides != "fronts" and any(back for _, back in b.piece.cards) for b in blocks}
    if len(sidedness) > 1 or max(map(abs, printing.back_offset)) > _MOST_OFFSET:
        return None
    # Backs drift one way on the paper, which would mark cards that lay across the rest of their deck.
    bands = [Band(b.piece.component.size, len(b.cards), b.grid, may_turn=b.total == 1) for b in blocks]
    grids = stacked(bands, printing.size)
    return [replace(block, grid=grid) for block, grid in zip(blocks, grids, strict=True)] if grids else None
