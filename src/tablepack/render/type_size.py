"""Choosing a type size, so that a few words are not lost on a large card. It is only an estimate."""

import re
from functools import lru_cache

from tablepack.render.fonts import heaviest_widths

_MM = 25.4 / 72
_LEADING = 1.3
_SCALE = (8, 9.5, 10.5, 12, 13, 15, 17, 19, 22, 26, 30, 36, 44)
"""In points. base.css has a class for each, such as `pt-12`."""
_UNMEASURABLE = re.compile(r"!\[|\||^ *(#|```)", re.MULTILINE)


@lru_cache(maxsize=4096)  # the preview and each variant ask again for every card
def type_size(text: str, width: float, height: float, least: float, most: float) -> float:
    """The largest size on the scale at which Markdown should fit a box in millimetres, or else the least."""
    lines = [list(map(_ems, line.split())) for line in text.strip().splitlines()]
    points = max((size for size in _SCALE if size <= least), default=_SCALE[0])
    if _UNMEASURABLE.search(text):
        return points
    for larger in [size for size in _SCALE if points < size <= most]:
        em = larger * _MM
        if sum(_rows(words, width / em) for words in lines) * _LEADING * em > height:
            break
        points = larger
    return points


def text_width(text: object, points: float = 10) -> float:
    """In millimetres, on one line, in the heaviest sans face. Plain type is about a tenth narrower."""
    return _ems(str(text)) * points * _MM


@lru_cache(maxsize=4096)
def _ems(word: str) -> float:
    widths = heaviest_widths()
    return sum(widths.get(ord(letter), 1.0) for letter in word.replace("*", ""))


def _rows(words: list[float], measure: float) -> float:
    rows, used, space = 1, 0.0, _ems(" ")
    for word in words:
        if word > measure:
            return float("inf")
        if used + word > measure:
            rows, used = rows + 1, 0.0
        used += word + space
    return rows
