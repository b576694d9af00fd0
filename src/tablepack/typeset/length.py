"""How long some HTML is, judged without the wait for typesetting."""

import re
from math import ceil

_MARKUP = re.compile(r"<style\b.*?</style>|<[^>]*>", re.DOTALL)
_LINE_CHARACTERS, _PAGE_LINES = 80, 43
_BLOCKS = {
    "h1": (2.4, 1.5),
    "h2": (1.4, 1.7),
    "h[3-6]": (1.15, 0.7),
    "p|tr|[uo]l": (1, 0.4),
    "hr|pre|blockquote": (1, 1.7),
    "li|br|div|section": (1, 0),
}
"""The size of each block's type, and the space around it, in lines of the plain sheet."""
_BLOCK_START = re.compile("<(?:" + "|".join(f"({tags})" for tags in _BLOCKS) + r")\b")


def letters(html: str) -> int:
    return len("".join(_MARKUP.sub("", html).split()))


def likely_pages(html: str) -> int:
    """At the plain sheet's sizes, erring a little high. Pictures and forced breaks are not counted."""
    measures, starts, lines = list(_BLOCKS.values()), list(_BLOCK_START.finditer(html)), 0.0
    for start, end in zip(starts, [*(each.start() for each in starts[1:]), len(html)], strict=False):
        size, space = measures[(start.lastindex or 1) - 1]
        block = html[start.start() : end]
        text = _MARKUP.sub("", block)
        rows = text.splitlines() if block.startswith("<pre") else [text]
        filled = sum(ceil(len(" ".join(row.split())) * size / _LINE_CHARACTERS) for row in rows)
        lines += space + size * max(filled, len(rows) if "</" in block else 0)
    return ceil(lines / _PAGE_LINES)
