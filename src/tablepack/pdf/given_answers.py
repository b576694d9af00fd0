"""Filling in a form after it was typeset, so that every variant and every table shares one typesetting."""

from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from tablepack.pdf.label_font import LabelFont, needs_shaping
from tablepack.pdf.request import IDENTITY_FIELD, POINTS, GivenAnswers

_HIDDEN, _READ_ONLY = 2, 1
_POINTS, _INSET = 10.0, 4.0


def fill_in(pdf: pikepdf.Pdf, given: GivenAnswers, font: LabelFont) -> None:
    form: Any = pdf.Root.AcroForm
    for field in form.Fields:
        if words := given.shown.get(str(field.T)):
            field.V = field.DV = words
            if not font.lacks(words) and not any(map(needs_shaping, words)):  # a viewer draws any others
                field.AP = Dictionary(N=_drawing(pdf, words, pikepdf.Rectangle(field.Rect), font))
    # A viewer that writes a PDF afresh may drop metadata, but keeps every field that is on a page.
    page = pdf.pages[0].obj
    hidden = Dictionary(Type=Name.Annot, Subtype=Name.Widget, P=page, Rect=[0, 0, 1, 1], F=_HIDDEN)
    hidden.FT, hidden.Ff, hidden.DA = Name.Tx, _READ_ONLY, "/Typing 0 Tf 0 g"
    hidden.T = hidden.TU = IDENTITY_FIELD
    hidden.V = hidden.DV = given.identity
    form.Fields.append(hidden := pdf.make_indirect(hidden))
    page.Annots = [*page.get("/Annots", pikepdf.Array()), hidden]


def _drawing(pdf: pikepdf.Pdf, words: str, box: pikepdf.Rectangle, font: LabelFont) -> pikepdf.Stream:
    """The words go on one line, in smaller type if need be."""
    size = _POINTS * min(1, (box.width - 2 * _INSET) / max(font.width(words, _POINTS) * POINTS, 1))
    start = f"{_INSET} {(box.height - 0.66 * size) / 2:.2f} Td"
    return pdf.make_stream(
        f"/Tx BMC BT /Typing {size:.2f} Tf 0 g {start} {font.encoded(words)} Tj ET EMC".encode(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[0, 0, box.width, box.height],
        Resources=pdf.Root.AcroForm.DR,
    )
