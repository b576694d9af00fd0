"""Which letters of a component's text each printed word is. The typesetter's spans say so."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablepack.authoring.page_words import Area, area_of
from tablepack.authoring.preview.proof import ProofPage
from tablepack.impose.drawing import on_paper
from tablepack.pdf.request import POINTS
from tablepack.typeset.raster import letters_on
from tablepack.typeset.request import bounds
from tablepack.typeset.spans import read_spans
from tablepack.wording import letters_of


class _Stretch(NamedTuple):
    """A span, as it lies in the picture of its page."""

    face: int
    letters: range
    area: Area


def letters_in_word(page: ProofPage, index: int, text: str) -> list[int]:
    """List a word's letters by their places in `text`, which is the letters of its card's face or sheet.

    A span counts only if the page has exactly its letters there.
    """
    picture, word = page.picture, page.picture.words[index]
    stretches = [each for each in _stretches(page) if each.face == word.face]
    drawn = [
        (letter, area_of(each.box, picture.paper, picture.turn).centre)
        for each in letters_on(picture.pdf.run().blob, 0, as_drawn=True)
        for letter in letters_of(each.text) * each.is_in_form
    ]
    found = []
    for stretch in dict.fromkeys(_under(at, stretches) for _, at in drawn if word.area.holds(*at)):
        if stretch:
            inside = [
                (c, at) for c, at in drawn if stretch.area.holds(*at) and _under(at, stretches) is stretch
            ]
            if "".join(letter for letter, _ in inside) == text[stretch.letters.start : stretch.letters.stop]:
                found += [
                    n for n, (_, at) in zip(stretch.letters, inside, strict=True) if word.area.holds(*at)
                ]
    return found


def reading_order(pages: Sequence[ProofPage]) -> list[tuple[int, int]]:
    """List each word, as its page and its index, so that a sentence runs on across a page break.

    The labels, page numbers and repeated headings that would interrupt it come last.
    """
    keyed, seen = [], Counter[tuple[int, range]]()
    for number, page in enumerate(pages):
        stretches = list(_stretches(page))
        for index, word in enumerate(page.picture.words):
            key = (len(pages), 0, 0)
            if word.face is not None and (stretch := _under(word.area.centre, stretches)):
                fragment = page.faces[stretch.face].fragment
                key = (seen[fragment, stretch.letters], fragment, stretch.letters.start)
            keyed.append((key, number, index))
        seen.update((page.faces[each.face].fragment, each.letters) for each in stretches)
    return [(number, index) for _, number, index in sorted(keyed)]


def _stretches(page: ProofPage) -> Iterator[_Stretch]:
    paper, turn = page.picture.paper, page.picture.turn
    for number, face in enumerate(page.faces):
        for start, length, box in read_spans(face.placed.typeset_page.facts["spans"]):
            corners = (on_paper(face.placed, x, y, paper[1]) for x, y in (box[:2], box[2:]))
            area = area_of(bounds((x / POINTS, paper[1] - y / POINTS) * 2 for x, y in corners), paper, turn)
            yield _Stretch(number, range(face.skipped + start, face.skipped + start + length), area)


def _under(point: tuple[float, float], stretches: Sequence[_Stretch]) -> _Stretch | None:
    return next((each for each in stretches if each.area.holds(*point)), None)
