"""Words written on the pages of a tagged PDF, so that a page need not be typeset again for them."""

from collections.abc import Sequence
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name, NumberTree

from tablepack.cache.store import Result
from tablepack.pdf.label_embedding import embed_label_font
from tablepack.pdf.request import AddedWords


def add_words(pdf: pikepdf.Pdf, added: Sequence[AddedWords], font: Result) -> None:
    label = embed_label_font(pdf, font, "".join(words.operators for words in added).encode())
    for index, page in enumerate(pdf.pages):
        if marked := [_marked(pdf, page.obj, words) for words in added if words.page == index]:
            page.Resources.Font.Label = label
            page.contents_add(b"q\n", prepend=True)
            page.contents_add("\n".join(["", "Q", *marked]).encode())


def _marked(pdf: pikepdf.Pdf, page: Any, words: AddedWords) -> str:
    """Give spoken words a tag, and return the operators inside marks that say what they are."""
    if not words.spoken:
        return f"/Artifact <</Type /Pagination /Subtype /Header>> BDC {words.operators} EMC"
    root = pdf.Root.StructTreeRoot
    document, by_mark = root.K[0], NumberTree(root.ParentTree)[int(page.StructParents)]
    mark = len(by_mark)
    tag = Dictionary(Type=Name.StructElem, S=Name.P, P=document, Pg=page, K=mark, ActualText=words.spoken)
    by_mark.append(tag := pdf.make_indirect(tag))
    document.K = [tag, *document.K] if words.is_spoken_first else [*document.K, tag]
    return f"/P <</MCID {mark}>> BDC {words.operators} EMC"
