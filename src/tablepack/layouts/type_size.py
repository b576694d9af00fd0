"""Choosing a type size from the font's widths, so that a few words are not lost on a large card."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

MM = 25.4 / 72
"""Millimetres in a point."""
_LEADING = 1.3
_SCALE = (8, 9.5, 10.5, 12, 13, 15, 17, 19, 22, 26, 30, 36, 44)
"""In points. base.css has a class for each, such as `pt-12`."""
_UNMEASURABLE = re.compile(r"!\[|\||^ *(#|```)", re.MULTILINE)
_UNPRINTED = re.compile("[*\U000f0000-\U0010ffff]")
"""Markdown's stars take no room, and nor do the marks with which the preview traces a word."""


@lru_cache(maxsize=4096)  # the preview and each variant ask again for every card
def type_size(text: str, width: float, height: float, least: float, most: float) -> float:
    """Give the largest size at which Markdown should fit a box in millimetres, or else the least."""
    lines = [list(map(_ems, line.split())) for line in text.strip().splitlines()]
    points = max((size for size in _SCALE if size <= least), default=_SCALE[0])
    if _UNMEASURABLE.search(text):
        return points
    for larger in [size for size in _SCALE if points < size <= most]:
        em = larger * MM
        if sum(_rows(words, width / em) for words in lines) * _LEADING * em > height:
            break
        points = larger
    return points


def text_width(text: object, points: float = 10) -> float:
    """Give a line's width in millimetres, in the heaviest sans face. Plain type is a tenth narrower."""
    return _ems(str(text)) * points * MM


@lru_cache(maxsize=4096)  # a diagram asks again for each way of setting it
def wrapped(text: str, measure: float, points: float) -> Sequence[str]:
    """Break a text into lines that are sure to fit. A word that is longer than a line is broken too."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", points) <= measure:
            lines[-1] += f" {word}"
            continue
        used = measure
        for letter in word:
            if (used := used + text_width(letter, points)) > measure or not lines:
                lines.append("")
                used = text_width(letter, points)
            lines[-1] += letter
    return lines


def shortened(text: str, measure: float, points: float, most_lines: int) -> str:
    """End a text with an ellipsis, if it would take more lines than it may."""
    lines = wrapped(text, measure, points)
    if len(lines) <= most_lines or not most_lines:
        return text if most_lines else ""
    kept = text[: len(" ".join(lines[: most_lines + 1]))]
    while kept and len(wrapped(f"{kept}…", measure, points)) > most_lines:
        kept = kept[:-3].rstrip()
    return f"{kept}…"


@lru_cache(maxsize=4096)
def _ems(word: str) -> float:
    widths = _heaviest_widths()
    return sum(widths.get(ord(letter), 1.0) for letter in _UNPRINTED.sub("", word))


def _rows(words: list[float], measure: float) -> float:
    rows, used, space = 1, 0.0, _ems(" ")
    for word in words:
        if word > measure:
            return float("inf")
        if used + word > measure:
            rows, used = rows + 1, 0.0
        used += word + space
    return rows


@cache
def _heaviest_widths() -> dict[int, float]:
    """Give each character's width in ems, in the widest sans face, which holds for any weight."""
    from fontTools.ttLib import TTFont

    with TTFont(str(files("font_source_sans_pro") / "files/SourceSansPro-Black.ttf"), lazy=True) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
