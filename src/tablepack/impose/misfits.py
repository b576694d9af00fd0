"""Decks that cannot be printed on the paper that was asked for."""

from collections.abc import Sequence

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.impose.printing import PAPER_NAMES, Printing
from tablepack.impose.sides import blocks_of, card_sheet, grid_for
from tablepack.model.document import Origin
from tablepack.typeset.pieces import CARD_SAFE, Piece

_UNPRINTABLE = 5.0
"""An office printer may miss this many millimetres at the paper's edge."""


def refuse_misfits(pieces: Sequence[Piece], printing: Printing, origin: Origin) -> None:
    """Cards are never scaled, so one that the paper cannot hold is an error."""
    faults = []
    for piece in pieces:
        deck = piece.component
        if deck.is_deck and grid_for(piece, printing) is None:
            how = " with its back beside it" if printing.sides == "fold" else ""
            size = f"{deck.size[0]:g} × {deck.size[1]:g} mm"
            message = f"a {size} card of `{deck.id}` does not fit on {PAPER_NAMES[printing.paper]}{how}"
            hint = "use another `--sides`, or at most 190 × 132 mm" if how else "keep it within 190 × 264 mm"
            faults.append(Diagnostic("does-not-fit", message, origin.position((*deck.path, "size")), hint))
        elif deck.is_deck and _backs_near_edge(piece, printing):
            message = f"`--back-offset` pushes the backs of `{deck.id}` to the edge of the paper"
            hint = "use a smaller offset, or `--sides fold`, which needs none"
            faults.append(Diagnostic("does-not-fit", message, origin.position(deck.path), hint))
    if faults:
        raise ContentError(*faults)


def _backs_near_edge(deck: Piece, printing: Printing) -> bool:
    if not any(printing.back_offset):
        return False
    width, height = printing.size
    sheets = [card_sheet([block], printing) for block in blocks_of(deck, printing)]
    cells = [each.cell for sheet in sheets if sheet.back for each in sheet.back.placed]
    gaps = (min(cell.left, cell.top, width - cell.right, height - cell.bottom) for cell in cells)
    return any(gap + CARD_SAFE < _UNPRINTABLE for gap in gaps)
