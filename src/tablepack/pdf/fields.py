"""Form fields as WeasyPrint writes them, mended so that what is typed in one viewer shows in the next."""

import re
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name

from tablepack.cache.store import Result
from tablepack.pdf.label_embedding import embed_typing_font

_COLOUR = re.compile(r"([\d.]+ ){3}rg")
_MULTILINE = 1 << 12
_FONT_NAMES = ("/Wingdings3", "/Typing")
"""A field names its one font twice. PDFium reads the first name, and other viewers the last.

Unless it takes a field's font for symbols, PDFium uses it only for Western letters. It looks for the rest
in old code pages, and so leaves out some of Romanian, Turkish, Maltese and the Baltic languages.
"""


def mend_fields(pdf: pikepdf.Pdf, font: Result) -> None:
    form: Any = pdf.Root.AcroForm
    fonts = Dictionary(dict.fromkeys(_FONT_NAMES, embed_typing_font(pdf, font)))
    form.DR = pdf.make_indirect(Dictionary(Font=fonts))
    drawings: dict[tuple[bytes, bytes], Any] = {}
    for field in form.Fields:
        if "/Parent" in field:  # a radio button with a name of its own would not belong to its group
            del field.T
        if "/DA" in field:
            _fit_text(field)
            field.DR = form.DR  # once PDFium has saved a field, pdf.js no longer looks in the form's
        if "/AP" in field:
            _draw_button(pdf, field, drawings)
    form.Fields = Array([field for field in form.Fields if "/Parent" not in field])
    # With this flag, each viewer throws away the last one's drawing of the text, or saves none of its own.
    del form.NeedAppearances
    for page in pdf.pages:
        page.Tabs = Name.S
    pdf.remove_unreferenced_resources()


def _fit_text(field: Any) -> None:
    """Given a size of 0, a viewer shrinks the text to fit. It wraps it first, if it may."""
    colour = _COLOUR.search(str(field.DA))
    field.DA = " ".join([*(f"{name} 0 Tf" for name in _FONT_NAMES), colour[0] if colour else "0 g"])
    if Name.Tx == field.FT and "/Ff" not in field:
        field.Ff = _MULTILINE


def _draw_button(pdf: pikepdf.Pdf, field: Any, drawings: dict[tuple[bytes, bytes], Any]) -> None:
    """Most buttons look alike, so each look is kept once. Without one for Off, PDFium draws a grey square."""
    [(state, chosen)] = field.AP.N.items()
    for name, operators in ((state, chosen.read_bytes()), ("/Off", b"")):
        if (look := (operators, chosen.BBox.unparse())) not in drawings:
            drawing = Dictionary(Type=Name.XObject, Subtype=Name.Form, BBox=chosen.BBox, Resources={})
            drawings[look] = pdf.make_stream(operators, drawing)
        field.AP.N[name] = drawings[look]
