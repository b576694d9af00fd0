"""The words of a printed page, and where each lies in its picture."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import NamedTuple

from tablepack.typeset.raster import Letter
from tablepack.typeset.request import Box, bounds

_APART = 0.22
"""The gap, as a share of a letter's size, that ends a word though no space was drawn."""


class Area(NamedTuple):
    """In fractions of the picture."""

    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left <= self.width and 0 <= y - self.top <= self.height


class Word(NamedTuple):
    text: str
    area: Area
    face: int | None
    """Which of the page's faces it is on. The labels in the margins are on none."""
    line: int


def area_of(box: Box, paper: tuple[float, float], turn: int) -> Area:
    left, width = box[0] / paper[0], (box[2] - box[0]) / paper[0]
    top, height = box[1] / paper[1], (box[3] - box[1]) / paper[1]
    for _ in range(turn // 90):
        left, top, width, height = 1 - top - height, left, height, width
    return Area(left, top, width, height)


def around(areas: Iterable[Area]) -> Area:
    left, top, right, bottom = bounds((a.left, a.top, a.left + a.width, a.top + a.height) for a in areas)
    return Area(left, top, right - left, bottom - top)


def words_in(
    letters: Iterable[Letter], faces: Sequence[Area], paper: tuple[float, float], turn: int
) -> list[Word]:
    """Face by face, and the labels last."""
    words: list[Word] = []
    for run in _unbroken(letters):
        area = area_of(bounds(letter.box for letter in run), paper, turn)
        face = _face_under(area, faces) if run[0].is_in_form else None
        # UTF-16 joins the halves in which PDFium gives a rare character.
        text = (
            "".join(each.text for each in run).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        )
        words.append(Word(text, area, face, 0))
    words.sort(key=lambda word: len(faces) if word.face is None else word.face)
    for n, word in enumerate(words[1:], 1):
        words[n] = word._replace(line=words[n - 1].line + (not _runs_on(words[n - 1], word)))
    return words


def _unbroken(letters: Iterable[Letter]) -> Iterator[list[Letter]]:
    run: list[Letter] = []
    for letter in letters:
        if run and (letter.text.isspace() or _gap(run[-1].box, letter.box) > _APART):
            yield run
            run = []
        if not letter.text.isspace():
            run.append(letter)
    if run:
        yield run


def _face_under(area: Area, faces: Sequence[Area]) -> int:
    """Or the nearest, for text that has overflowed."""
    centre = area.centre
    return min(range(len(faces)), key=lambda n: (not faces[n].holds(*centre), dist(faces[n].centre, centre)))


def _runs_on(first: Word, second: Word) -> bool:
    is_level = abs(first.area.centre[1] - second.area.centre[1]) < first.area.height / 2
    gap = second.area.left - first.area.left - first.area.width
    return first.face == second.face and is_level and abs(gap) < 2 * first.area.height


def _gap(first: Box, second: Box) -> float:
    gap = max(second[0] - first[2], first[0] - second[2], second[1] - first[3], first[1] - second[3])
    return gap / max(first[2] - first[0], first[3] - first[1], 1)
