"""The answers in a PDF form, whichever viewer saved it."""

import io
from dataclasses import dataclass
from typing import Any

import pikepdf

from tablepack.pdf.request import IDENTITY_FIELD
from tablepack.publish.report.reading.saved_data import tidied, unusable


@dataclass(frozen=True)
class FilledForm:
    identity: str
    texts: dict[str, str]
    captions: dict[str, str]
    """Each field has the words that a screen reader says for it."""
    ticks: dict[str, int]
    """Each group of buttons that has been used gives the place of the one that is ticked, from 0."""

    def text(self, name: str) -> str:
        return self.texts.get(name, "")


def filled_form(raw: bytes, file: str) -> FilledForm:
    try:
        # Recovery would take a file that was cut short for the blank form that it started as.
        with pikepdf.open(io.BytesIO(raw), attempt_recovery=False) as pdf:
            is_whole = b"%%EOF" in raw[-32:]
            form = _read(pdf, file) if is_whole else None
    except pikepdf.PasswordError:
        raise unusable(file, "this PDF is locked with a password", "save a copy that has none") from None
    except (pikepdf.PdfError, ValueError, TypeError):
        form = None
    if form is None:
        raise unusable(file, "this PDF is cut short or damaged", "ask for another copy of it")
    if not form.identity and not form.captions:
        message = "this PDF has no form fields, as happens when a form is scanned, or printed to a PDF"
        hint = "hand in the saved form or the play log, or type the answers into a fresh form"
        raise unusable(file, message, hint)
    if not form.identity:
        message = (
            "this form does not say which game, variant and language it is for, so its answers cannot be "
            "placed. It is not tablepack's, or comes from a pack that was built before forms said so"
        )
        raise unusable(file, message, "build the pack again, and copy the answers into its form")
    return form


def _read(pdf: pikepdf.Pdf, file: str) -> FilledForm:
    identity, texts, captions, ticks = "", {}, {}, {}
    for field in pdf.acroform.fields:
        name = field.fully_qualified_name
        if name == IDENTITY_FIELD:  # its default outlasts a viewer's "Clear form"
            identity = _words(field.default_value) or _words(field.value)
            continue
        captions[name] = tidied(field.alternate_name, file)
        if field.is_text:
            texts[name] = tidied(_words(field.value), file)
        elif field.is_radio_button and (state := str(field.value)[1:]).isdecimal():
            ticks[name] = int(state)
    return FilledForm(identity, texts, captions, ticks)


def _words(value: Any) -> str:
    """A long answer may be saved as a stream."""
    if isinstance(value, pikepdf.Stream):
        value = pikepdf.String(value.read_bytes())
    return str(value) if isinstance(value, pikepdf.String) else ""
