"""A one-page tagged PDF with its blanks filled in, so that the page need not be typeset again."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablepack.cache.store import Result
from tablepack.impose.screen_job import ScreenJob


class Blank(NamedTuple):
    operators: str
    """They draw its words in the labels' font."""
    spoken: str
    """A screen reader meets it at the end of the page, so it must say what it belongs to."""


@dataclass(frozen=True)
class FilledScreenJob(ScreenJob):
    blanks: Sequence[Blank]
    font: Result

    def run(self) -> Result:
        import pikepdf
        from pikepdf import Dictionary, Name, NumberTree

        from tablepack.impose.fonts import embed_label_font
        from tablepack.impose.screen_writer import write_sheet

        with pikepdf.open(io.BytesIO(self.pages[0].pdf)) as pdf:
            page, root, drawn = pdf.pages[0], pdf.Root.StructTreeRoot, ["Q"]
            document, by_mark = root.K[0], NumberTree(root.ParentTree)[int(page.StructParents)]
            for mark, blank in enumerate(self.blanks, len(by_mark)):
                drawn.append(f"/P <</MCID {mark}>> BDC {blank.operators} EMC")
                tag = Dictionary(Type=Name.StructElem, S=Name.P, P=document, Pg=page.obj, K=mark)
                tag.ActualText = blank.spoken
                by_mark.append(tag := pdf.make_indirect(tag))
                document.K.append(tag)
            operators = "\n".join(["", *drawn]).encode()
            page.Resources.Font.Label = embed_label_font(pdf, self.font, operators)
            page.contents_add(b"q\n", prepend=True)
            page.contents_add(operators)
            pdf.save(filled := io.BytesIO(), deterministic_id=True)
        return Result(None, write_sheet(self.title, filled.getvalue()))
