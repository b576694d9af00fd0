"""Tagged PDFs from typeset pages, with nothing laid out again."""

import io
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, NumberTree

from tablepack.model.sizes import SLIDE_SIZE
from tablepack.pdf.added_words import add_words
from tablepack.pdf.document import add_navigation, saved
from tablepack.pdf.fields import mend_fields
from tablepack.pdf.fonts import keep_fonts_once
from tablepack.pdf.given_answers import fill_in
from tablepack.pdf.label_font import LabelFont
from tablepack.pdf.page_copies import opened
from tablepack.pdf.pictures import keep_pictures_once
from tablepack.pdf.request import POINTS, Navigation, TaggedRequest
from tablepack.typeset.request import BLEED, TypesetPage

_HEADINGS = {f"/H{level}": level for level in range(1, 7)}


def write_tagged(job: TaggedRequest) -> bytes:
    is_in_parts = job.are_cards or any(page.index == 0 for page in job.pages[1:])
    with (
        pikepdf.new() if is_in_parts else pikepdf.open(io.BytesIO(job.pages[0].pdf)) as pdf,
        ExitStack() as stack,
    ):
        if job.are_cards:
            _add_cards(pdf, job.pages, job.room)
        elif is_in_parts:
            _add_slides(pdf, job.pages, stack)
        elif job.font and "/AcroForm" in pdf.Root:
            mend_fields(pdf, job.font)
            if job.given:
                fill_in(pdf, job.given, LabelFont(job.font))
        if job.font and job.added:
            add_words(pdf, job.added, job.font)
        return _finished(pdf, job.title)


def _add_slides(pdf: pikepdf.Pdf, pages: Sequence[TypesetPage], stack: ExitStack) -> None:
    # A slide that comes twice is opened twice, as each page needs tags of its own.
    _join(pdf, [(stack.enter_context(pikepdf.open(io.BytesIO(page.pdf))), page.index) for page in pages])
    bookmarks = [
        (level, text, (number, x * POINTS, (SLIDE_SIZE[1] - y) * POINTS))
        for number, page in enumerate(pages)
        for level, text, x, y in page.facts["bookmarks"]
    ]
    add_navigation(pdf, Navigation(bookmarks, []))


def _add_cards(pdf: pikepdf.Pdf, pages: Sequence[TypesetPage], room: tuple[float, float]) -> None:
    """The PDF gets nothing of the other cards that were typeset with these."""
    _join(pdf, [(opened(page.pdf), page.index) for page in pages])
    for card in pdf.pages:
        _trim(card, *(length * POINTS for length in room))
    pdf.remove_unreferenced_resources()


def _trim(card: pikepdf.Page, beside: float, above: float) -> None:
    left, bottom, right, top = map(float, card.MediaBox.as_list())
    bleed = BLEED * POINTS
    left, bottom, right, top = left + bleed, bottom + bleed, right - bleed, top - bleed
    card.BleedBox = card.TrimBox = [left, bottom, right, top]
    card.MediaBox = [left - beside, bottom, right + beside, top + above]
    if beside or above:  # the bleed would show there
        card.contents_add(
            b"q %f %f %f %f re W n\n" % (left, bottom, right - left, top - bottom), prepend=True
        )
        card.contents_add(b"\nQ")


def _join(pdf: pikepdf.Pdf, pages: Sequence[tuple[pikepdf.Pdf, int]]) -> None:
    first, _ = pages[0]
    for key in ("/Lang", "/MarkInfo", "/ViewerPreferences", "/Metadata"):
        pdf.Root[key] = pdf.copy_foreign(first.make_indirect(first.Root[key]))
    root = pdf.Root.StructTreeRoot = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
    root.K = [pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=root, K=Array()))]
    root.ParentTree = pdf.make_indirect(Dictionary(Nums=Array()))
    for source, index in pages:
        _add_page(pdf, source, index)
    keep_pictures_once(pdf.pages)
    keep_fonts_once(pdf, pdf.pages)


def _add_page(pdf: pikepdf.Pdf, source: pikepdf.Pdf, index: int) -> None:
    root, theirs = pdf.Root.StructTreeRoot, source.Root.StructTreeRoot
    pdf.pages.append(source.pages[index])
    page = pdf.pages[-1].obj
    for element in theirs.K[0].K.as_list():
        if element.Pg.objgen == source.pages[index].obj.objgen:
            del element.P  # for now, or the copy would climb to the whole batch
            root.K[0].K.append(copy := pdf.copy_foreign(element))
            copy.P, element.P = root.K[0], theirs.K[0]
    # The page and each link have a number, under which the parent tree lists their tags.
    numbered = [(page, "/StructParents"), *((link, "/StructParent") for link in page.get("/Annots", Array()))]
    for holder, key in numbered:
        tags = source.make_indirect(NumberTree(theirs.ParentTree)[int(holder[key])])
        holder[key] = len(root.ParentTree.Nums) // 2
        root.ParentTree.Nums.extend([holder[key], pdf.copy_foreign(tags)])


def _finished(pdf: pikepdf.Pdf, title: str) -> bytes:
    above: list[int] = []
    for level, heading in _headings(pdf.Root.StructTreeRoot):
        # PDF/UA lets no level be skipped, and a card seldom starts at the first.
        above = [*(each for each in above if each < level), level]
        heading.S = Name(f"/H{len(above)}")
    pdf.docinfo[Name.Title] = title
    with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
        metadata["dc:title"] = title
    return saved(pdf)


def _headings(root: Any) -> Iterator[tuple[int, Any]]:
    """Find each heading and its level, in reading order."""
    waiting = [root.K]
    while waiting:
        if isinstance(node := waiting.pop(), int):  # the number of some text on the page
            continue
        if isinstance(node, Array):
            waiting += reversed(list(node.as_list()))
        elif (kind := str(node["/S"]) if "/S" in node else "") in _HEADINGS:
            yield _HEADINGS[kind], node
        elif kind not in ("", "/P"):  # HTML allows no heading in a paragraph
            waiting.append(node["/K"])
