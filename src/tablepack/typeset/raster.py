"""The one place that drives PDFium: a page of a PDF as pixels, or as the letters on it."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from tablepack.typeset.request import Box

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = threading.Lock()
"""PDFium is not thread-safe, even between documents."""
_MM = 25.4 / 72


class Letter(NamedTuple):
    text: str
    box: Box
    is_in_form: bool
    """This is true if it came with a page that was placed on this one."""


def rasterise(pdf: bytes, index: int, dpi: float, turn: int = 0, crop: float = 0) -> "Image":
    """`turn` is in degrees clockwise, and `crop` in points off each side."""
    with _opened(pdf, index) as page:
        bitmap = page.render(scale=dpi / 72, rotation=turn, crop=(crop,) * 4)
        image: Image = bitmap.to_pil().copy()
        bitmap.close()  # or the garbage collector would, from any thread
    return image


def letters_on(pdf: bytes, index: int, as_drawn: bool = False) -> list[Letter]:
    """List the letters, spaces and line ends. PDFium sorts each line by position, unless `as_drawn`."""
    from pypdfium2 import raw

    letters: list[tuple[int, Letter]] = []
    with _opened(pdf, index) as page:
        text, height = page.get_textpage(), page.get_height()
        own = {_address(raw.FPDFPage_GetObject(page, n)) for n in range(raw.FPDFPage_CountObjects(page))}
        drawn = {_address(each.raw): n for n, each in enumerate(page.get_objects() if as_drawn else ())}
        for n in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(n, loose=True)
            letter = "-" if raw.FPDFText_IsHyphen(text, n) else chr(raw.FPDFText_GetUnicode(text, n))
            if letter == " " and raw.FPDFText_IsGenerated(text, n):
                continue  # PDFium's guess, which breaks up letter-spaced words
            box = left * _MM, (height - top) * _MM, right * _MM, (height - bottom) * _MM
            holder = _address(raw.FPDFText_GetTextObject(text, n))
            letters.append((drawn.get(holder, 0), Letter(letter, box, holder not in own)))
    return [letter for _, letter in sorted(letters, key=itemgetter(0))]


def stop_drawing() -> None:
    """Before a process with threads exits: wait for the page in hand, and let no other begin."""
    _PDFIUM.acquire()


@contextmanager
def _opened(pdf: bytes, index: int) -> Iterator[Any]:
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        yield document[index]


def _address(handle: Any) -> int | None:
    return ctypes.cast(handle, ctypes.c_void_p).value
