"""Form fields as WeasyPrint writes them, made fit for any viewer."""

import re
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name

_FONT = re.compile(r"/\S+(?= [\d.]+ Tf)")


def mend_fields(pdf: pikepdf.Pdf) -> None:
    form: Any = pdf.Root.AcroForm
    drawings: dict[tuple[bytes, bytes], Any] = {}
    for field in form.Fields:
        if "/Parent" in field:  # a radio button with a name of its own would not belong to its group
            del field.T
        if "/DA" in field:
            field.DA = _FONT.sub("/Helv", str(field.DA))
        if "/AP" in field:
            for state, drawing in field.AP.N.items():  # most buttons look alike, so each look is kept once
                drawing.Resources = Dictionary()
                field.AP.N[state] = drawings.setdefault(
                    (drawing.read_bytes(), drawing.BBox.unparse()), drawing
                )
    form.Fields = Array([field for field in form.Fields if "/Parent" not in field])
    # Every viewer can type in Helvetica. Our own font would be embedded whole, at thrice the form's size.
    helvetica = Dictionary(
        Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding
    )
    form.DR = Dictionary(Font=Dictionary(Helv=pdf.make_indirect(helvetica)))
    for page in pdf.pages:
        page.Tabs = Name.S
    pdf.remove_unreferenced_resources()
