"""The words on each page of a typeset sheet."""

import re
import threading
from dataclasses import dataclass

from tablepack.typeset.pieces import Leaf
from tablepack.work.cache import Result, digest, rasteriser

PDFIUM = threading.Lock()
"""PDFium is not thread-safe, even between documents."""

_UNSPACED = r"\u3040-\u9fff"
"""Chinese and Japanese, in which two characters count as a word."""
_WORD = re.compile(rf"[{_UNSPACED}]{{1,2}}|\w[^\s{_UNSPACED}]*")


@dataclass(frozen=True)
class WordCountJob:
    leaf: Leaf
    """Any page of the sheet."""

    @property
    def key(self) -> str:
        return digest(rasteriser(__file__), self.leaf.key)

    def run(self) -> Result:
        import pypdfium2

        with PDFIUM, pypdfium2.PdfDocument(self.leaf.pdf) as pdf:
            return Result([len(_WORD.findall(page.get_textpage().get_text_range())) for page in pdf], b"")
