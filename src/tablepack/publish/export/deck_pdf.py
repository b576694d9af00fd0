"""A deck as a PDF with one face on each page."""

import pikepdf

from tablepack.pdf.document import saved
from tablepack.pdf.page_copies import copy_forms
from tablepack.pdf.request import POINTS
from tablepack.publish.export.faces import SHOP_BLEED
from tablepack.typeset.pieces import Piece
from tablepack.typeset.request import BLEED


def deck_pdf(deck: Piece, title: str, language: str) -> bytes:
    """The PDF has every physical card, so one copy is one deck. If any card has a back, backs alternate."""
    has_backs = any(back for _, back in deck.cards)
    faces = [face for card in deck.cards for face in (card if has_backs else card[:1])]
    width, height = (length + 2 * SHOP_BLEED for length in deck.component.size)
    shift = (SHOP_BLEED - BLEED) * POINTS
    with pikepdf.new() as pdf:
        forms = copy_forms(pdf, filter(None, faces))
        for face in faces:
            page = pdf.add_blank_page()
            page.MediaBox = page.BleedBox = _box(0, 0, width, height)
            page.TrimBox = _box(SHOP_BLEED, SHOP_BLEED, width - SHOP_BLEED, height - SHOP_BLEED)
            if face:
                page.Resources = pikepdf.Dictionary(XObject={"/Face": forms[face]})
                page.Contents = pdf.make_stream(f"q 1 0 0 1 {shift:.3f} {shift:.3f} cm /Face Do Q".encode())
        pdf.docinfo[pikepdf.Name.Title] = title
        pdf.Root.Lang = language
        pdf.Root.ViewerPreferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"))
        return saved(pdf)


def _box(*millimetres: float) -> pikepdf.Array:
    return pikepdf.Array([round(length * POINTS, 3) for length in millimetres])
