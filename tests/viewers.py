"""Three PDF viewers: pdf.js is Firefox's, PDFium is Chrome's, and Poppler is that of most Linux desktops."""

import io
import json
import os
import shutil
import subprocess
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from pypdfium2 import raw

PDFJS = Path(__file__).parent / "pdfjs/form.mjs"


def fields_of(path):
    """Give each field's page and box, in points from the bottom left. A button goes by (group, place)."""
    with pikepdf.open(path) as pdf:
        widgets = [(index, each) for index, page in enumerate(pdf.pages) for each in page.get("/Annots", [])]
        return {_name(each): (index, pikepdf.Rectangle(each.Rect)) for index, each in widgets}


def _name(widget):
    return str(widget.T) if "/T" in widget else (str(widget.Parent.T), int(min(widget.AP.N.keys())[1:]))


def need_viewers():
    if not (shutil.which("pdftotext") and (PDFJS.parents[2] / "node_modules").is_dir()):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("Poppler or pdf.js is not installed; `make test` installs both")


def type_in_pdfjs(form, typed, saved):
    subprocess.run(["node", PDFJS, form, json.dumps(typed), saved], check=True)


def type_in_pdfium(form, typed, saved):
    fields = fields_of(form)
    with pypdfium2.PdfDocument(form) as pdf:
        pdf.init_forms()
        pages = list(pdf)
        for name, words in typed.items():
            is_tick = isinstance(words, int)
            index, box = fields[(name, words) if is_tick else name]
            page, middle = pages[index], ((box.llx + box.urx) / 2, (box.lly + box.ury) / 2)
            raw.FORM_OnLButtonDown(pdf.formenv, page, 0, *middle)
            raw.FORM_OnLButtonUp(pdf.formenv, page, 0, *middle)
            for letter in "" if is_tick else words.replace("\n", "\r"):
                raw.FORM_OnChar(pdf.formenv, page, ord(letter), 0)
            raw.FORM_ForceToKillFocus(pdf.formenv)
        pdf.save(saved)


def save_in_poppler(form, saved):
    """None of Poppler's commands fills a form in, but this one saves a changed PDF as its viewers do."""
    subprocess.run(["pdfattach", form, PDFJS, saved], check=True)


def fill_undrawn(form, typed, saved):
    """Save the values with no drawing of them, as some programs do. Each viewer must then draw its own."""
    with pikepdf.open(form) as pdf:
        for field in pdf.Root.AcroForm.Fields:
            if str(field.T) in typed:
                field.V = typed[str(field.T)]
        pdf.save(saved)


def shown_by_pdfjs(form, names):
    shown = json.loads(subprocess.check_output(["node", PDFJS, form]))
    return {name: " ".join(shown[name]) for name in names}


def shown_by_pdfium(form, names):
    """Give the text that is drawn inside each field's box."""
    fields = fields_of(form)
    with pypdfium2.PdfDocument(form) as pdf:
        pdf.init_forms()
        for page in pdf:
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        pdf.save(flat := io.BytesIO())
    with pypdfium2.PdfDocument(flat.getvalue()) as pdf:
        return {
            name: pdf[index].get_textpage().get_text_bounded(box.llx, box.lly, box.urx, box.ury)
            for name, (index, box) in fields.items()
            if name in names
        }


def shown_by_poppler(form, names):
    """Give the text that is drawn inside each field's box."""
    with pikepdf.open(form) as pdf:
        height = float(pdf.pages[0].MediaBox[3])
    shown = {}
    for name, (index, box) in fields_of(form).items():
        if name in names:
            crop = {"f": index + 1, "l": index + 1, "x": box.llx, "y": height - box.ury}
            crop |= {"W": box.width, "H": box.height}
            options = [part for key, value in crop.items() for part in (f"-{key}", str(round(value)))]
            shown[name] = subprocess.check_output(["pdftotext", "-raw", *options, form, "-"]).decode()
    return shown
