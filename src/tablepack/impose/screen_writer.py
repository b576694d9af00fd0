"""Tagged PDFs from typeset pages, with nothing laid out again."""

import io
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, NumberTree

from tablepack.impose.fields import mend_fields
from tablepack.impose.request import POINTS
from tablepack.impose.writer import saved
from tablepack.typeset.request import BLEED, TypesetPage

_HEADINGS = {f"/H{level}": level for level in range(1, 7)}


def write_sheet(title: str, source: bytes) -> bytes:
    with pikepdf.open(io.BytesIO(source)) as pdf:
        if "/AcroForm" in pdf.Root:
            mend_fields(pdf)
        return _finished(pdf, title)


def write_cards(title: str, pages: Sequence[TypesetPage]) -> bytes:
    """It holds nothing of the other cards that were typeset with these."""
    with pikepdf.new() as pdf, ExitStack() as stack:
        sources = {page.key: page.pdf for page in pages}
        opened = {key: stack.enter_context(pikepdf.open(io.BytesIO(each))) for key, each in sources.items()}
        first = opened[pages[0].key]
        for key in ("/Lang", "/MarkInfo", "/ViewerPreferences", "/Metadata"):
            pdf.Root[key] = pdf.copy_foreign(first.make_indirect(first.Root[key]))
        root = pdf.Root.StructTreeRoot = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        root.K = pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=root, K=Array()))
        root.ParentTree = pdf.make_indirect(Dictionary(Nums=Array()))
        for page in pages:
            _add_card(pdf, opened[page.key], page.index)
        pdf.remove_unreferenced_resources()
        return _finished(pdf, title)


def _add_card(pdf: pikepdf.Pdf, source: pikepdf.Pdf, index: int) -> None:
    root, theirs = pdf.Root.StructTreeRoot, source.Root.StructTreeRoot
    pdf.pages.append(source.pages[index])
    page = pdf.pages[-1].obj
    left, bottom, right, top = map(float, page.MediaBox.as_list())
    bleed = BLEED * POINTS
    page.MediaBox = page.BleedBox = page.TrimBox = [left + bleed, bottom + bleed, right - bleed, top - bleed]
    for element in theirs.K[0].K.as_list():
        if element.Pg.objgen == source.pages[index].obj.objgen:
            del element.P  # or the copy would climb to the whole batch
            root.K.K.append(copy := pdf.copy_foreign(element))
            copy.P = root.K
    # The page and each link have a number, under which the parent tree lists their tags.
    numbered = [(page, "/StructParents"), *((link, "/StructParent") for link in page.get("/Annots", Array()))]
    for holder, key in numbered:
        tags = source.make_indirect(NumberTree(theirs.ParentTree)[int(holder[key])])
        holder[key] = len(root.ParentTree.Nums) // 2
        root.ParentTree.Nums.extend([holder[key], pdf.copy_foreign(tags)])


def _finished(pdf: pikepdf.Pdf, title: str) -> bytes:
    above: list[int] = []
    for element in _tags(pdf.Root.StructTreeRoot):
        if level := _HEADINGS.get(str(element.S)):
            # PDF/UA lets no level be skipped, and a card seldom starts at the first.
            above = [*(each for each in above if each < level), level]
            element.S = Name(f"/H{len(above)}")
        elif str(element.S) == "/Figure" and "/Alt" not in element:
            element.ActualText = ""  # a drawing with no title is decoration
    pdf.docinfo[Name.Title] = title
    with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
        metadata["dc:title"] = title
    return saved(pdf)


def _tags(parent: Any) -> Iterator[Any]:
    """In reading order."""
    for child in parent.K if isinstance(parent.K, Array) else [parent.K]:
        if isinstance(child, Dictionary) and "/S" in child:
            yield child
            yield from _tags(child)
