"""Upper and lower case, with the exceptions that Unicode lists for some languages.

Python knows those that hold everywhere, such as ß to SS. WeasyPrint sees to a stylesheet's `text-transform`.
"""

import re
import unicodedata

_DOTLESS_I = ("tr", "az")
_GREEK_ACCENTS = re.compile("(?<=[Α-Ω])(\u0308?)[\u0300\u0301\u0313\u0314\u0342]+")
_GREEK_SPLIT_VOWELS = re.compile("([ΑΕΟ]\u0301[ΙΥ])(?!\u0308)")
"""An accent on the first of these vowels keeps them apart, which capitals show with a diaeresis."""


def upper(text: str, base: str) -> str:
    if base == "el":
        apart = _GREEK_SPLIT_VOWELS.sub("\\1\u0308", unicodedata.normalize("NFD", text.upper()))
        return unicodedata.normalize("NFC", _GREEK_ACCENTS.sub(r"\1", apart))
    return (text.replace("i", "İ") if base in _DOTLESS_I else text).upper()


def lower(text: str, base: str) -> str:
    return (text.replace("I", "ı").replace("İ", "i") if base in _DOTLESS_I else text).lower()


def capital(text: str, base: str) -> str:
    """Give the first letter the form that starts a sentence, and leave the rest."""
    if base == "nl" and text.startswith("ij"):
        return "IJ" + text[2:]
    return (upper(text[:1], base) if base in _DOTLESS_I else text[:1].title()) + text[1:]
