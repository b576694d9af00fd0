"""What really changed between two runs of pages.

A card that only moved, text that only flowed on, and the stamps and page numbers in the margins do not count.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import groupby

from PIL import ImageChops

from tablepack.authoring.page_picture import PagePicture
from tablepack.authoring.page_words import Area, Word, around

_STRIP = 12
"""Pictures are compared in strips of this many pixels, about a line of text."""

Outlines = dict[str, list[Area]]
"""By the key of the picture."""


@dataclass(frozen=True, eq=False)
class _Face:
    page: PagePicture
    index: int

    @property
    def area(self) -> Area:
        return self.page.faces[self.index].area

    @cached_property
    def words(self) -> list[Word]:
        return [word for word in self.page.words if word.face == self.index]

    @cached_property
    def lines(self) -> dict[Hashable, list[Word]]:
        """Each by what it says and where on the face it starts."""
        lines = [list(words) for _, words in groupby(self.words, lambda word: word.line)]
        return {(_said(line), *self._place(line[0].area)): line for line in lines}

    def _place(self, area: Area) -> tuple[float, float]:
        return round(area.left - self.area.left, 3), round(area.top - self.area.top, 3)


_Placed = tuple[PagePicture, Word]


def differences(before: Sequence[PagePicture], after: Sequence[PagePicture]) -> tuple[Outlines, Outlines]:
    """What to outline on the pages as they were, and as they are."""
    outlines: tuple[Outlines, Outlines] = defaultdict(list), defaultdict(list)
    old, new = (
        [_Face(page, n) for page in pages for n in range(len(page.faces))] for pages in (before, after)
    )
    _, old, new = _paired(old, new, lambda face: face.page.faces[face.index].digest)
    restyled, old, new = _paired(old, new, lambda face: _said(face.words))
    for pair in restyled:
        is_sheet = all(len(face.page.faces) == 1 for face in pair) and pair[0].area == pair[1].area
        repainted = list(_repainted(pair[0].page, pair[1].page)) if is_sheet else []
        for side, face in zip(outlines, pair, strict=True):
            side[face.page.key] += repainted or [face.area]
    for side, faces, others in zip(outlines, (old, new), (new, old), strict=True):
        for face in faces:
            if not others or not face.words:  # it is wholly new, or wholly gone
                side[face.page.key].append(face.area)
    reworded = [(_moved_words(old, new), _moved_words(new, old))] if old and new else []
    reworded += [(_label(a), _label(b)) for a, b in zip(before, after, strict=False) if a.label != b.label]
    for was, now in reworded:
        for number, page, area in _reworded(was, now):
            outlines[number][page.key].append(area)
    return outlines


def _paired(
    old: Sequence[_Face], new: Sequence[_Face], likeness: Callable[[_Face], Hashable]
) -> tuple[list[tuple[_Face, _Face]], list[_Face], list[_Face]]:
    """The pairs that are alike, and what is left of each side."""
    waiting: dict[Hashable, deque[_Face]] = defaultdict(deque)
    for face in old:
        waiting[likeness(face)].append(face)
    pairs = [(alike.popleft(), face) for face in new if (alike := waiting[likeness(face)])]
    taken = {face for pair in pairs for face in pair}
    return pairs, [face for face in old if face not in taken], [face for face in new if face not in taken]


def _moved_words(faces: Sequence[_Face], others: Sequence[_Face]) -> list[_Placed]:
    """Lines that stayed put are left out, or a running head would interrupt the text that flows past it."""
    return [
        (face.page, word)
        for n, face in enumerate(faces)
        for key, line in face.lines.items()
        if n >= len(others) or key not in others[n].lines
        for word in line
    ]


def _label(page: PagePicture) -> list[_Placed]:
    return [(page, word) for word in page.words if word.face is None and word.text in page.label.split()]


def _reworded(was: Sequence[_Placed], now: Sequence[_Placed]) -> Iterator[tuple[int, PagePicture, Area]]:
    """Each with its side: 0 for before, and 1 for after."""
    old, new = ([word.text for _, word in side] for side in (was, now))
    for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        for number, (side, start, end) in enumerate([(was, a, b), (now, c, d)] if kind != "equal" else []):
            for _, run in groupby(side[start:end], lambda each: (each[0].key, each[1].line)):
                line = list(run)
                yield number, line[0][0], around(word.area for _, word in line)
            if start == end and side:  # a thin mark, where the other side has words and this has none
                page, word = side[max(start - 1, 0)]
                left = word.area.left + word.area.width * bool(start)
                yield number, page, word.area._replace(left=left, width=0.002)


def _repainted(before: PagePicture, after: PagePicture) -> Iterator[Area]:
    """A box round each run of lines whose pixels differ."""
    difference = ImageChops.difference(before.image(), after.image())
    width, height = difference.size
    for left, top, across, down in (w.area for w in (*before.words, *after.words) if w.face is None):
        corners = left * width - 3, top * height - 3, (left + across) * width + 3, (top + down) * height + 3
        difference.paste(0, (int(corners[0]), int(corners[1]), int(corners[2]), int(corners[3])))
    strips = [(y, difference.crop((0, y, width, y + _STRIP)).getbbox()) for y in range(0, height, _STRIP)]
    for is_same, run in groupby(strips, lambda strip: strip[1] is None):
        if not is_same:
            boxes = [(b[0], y + b[1], b[2] - b[0], b[3] - b[1]) for y, b in run if b]
            yield around(Area(x / width, y / height, w / width, h / height) for x, y, w, h in boxes)


def _said(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words)
