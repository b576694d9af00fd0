"""The one place that turns a page of a PDF into pixels."""

import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = threading.Lock()
"""PDFium is not thread-safe, even between documents."""


def rasterise(pdf: bytes, index: int, dpi: float, turn: int = 0, crop: float = 0) -> "Image":
    """`turn` is in degrees clockwise, and `crop` in points off each side."""
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[index].render(scale=dpi / 72, rotation=turn, crop=(crop,) * 4)
        image: Image = bitmap.to_pil().copy()
        bitmap.close()  # or the garbage collector would, from any thread
    return image
