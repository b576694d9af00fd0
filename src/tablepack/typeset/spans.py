"""Which letters of the HTML lie where on a page, so that the preview can trace a printed word.

A span counts letters from the start of its card's face or its sheet. It holds no place in any file, so it
stays true in the cache, and for every variant that shares the page.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import cycle, islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tablepack.typeset.boxes import Measured
from tablepack.typeset.request import Box
from tablepack.wording import letters_of

_UNPRINTED_TAGS = ("style", "script", "title", "desc")
_UNPRINTED = re.compile(rf"<({'|'.join(_UNPRINTED_TAGS)})\b.*?</\1>|<!--.*?-->|<[^>]*>", re.DOTALL)


class Span(NamedTuple):
    start: int
    length: int
    box: Box


def printed_text(html: str) -> str:
    """Give the text whose letters the spans count."""
    return unescape(_UNPRINTED.sub(" ", html))


def spans_on(pages: Sequence[Measured], root: Element, is_deck: bool) -> list[str]:
    """Give each page's spans as one string, which costs a build little to store and to pass to workers.

    Lines of text come first, and then drawings, as text may lie on top of one.
    """
    own, within = defaultdict[Element, list[int]](list), dict[Element, range]()

    def number(element: Element, start: int) -> int:
        if not isinstance(element.tag, str) or element.tag.rpartition("}")[2] in _UNPRINTED_TAGS:
            return start
        end = add(element, element.text, start)
        for child in element:
            end = add(element, child.tail, number(child, end))
        within[element] = range(start, end)
        return end

    def add(element: Element, text: str | None, start: int) -> int:
        end = start + len(letters_of(text)) if text else start
        own[element] += range(start, end)
        return end

    for part in root.findall("body/section" if is_deck else "body"):
        number(part, 0)
    # A table's heading is laid out again on each page.
    unused = {element: cycle(letters) for element, letters in own.items() if letters}

    def spans(page: Measured) -> Iterator[Span]:
        for run in page.runs:
            if run.element in unused and (
                letters := list(islice(unused[run.element], len(letters_of(run.text))))
            ):
                yield Span(letters[0], len(letters), run.box)
        for element, box in page.drawings:
            if inside := within.get(element):
                yield Span(inside.start, len(inside), box)

    line = "{} {} {:.1f} {:.1f} {:.1f} {:.1f}".format
    return [",".join(line(start, length, *box) for start, length, box in spans(page)) for page in pages]


def read_spans(stored: str) -> Iterator[Span]:
    for start, length, *box in map(str.split, filter(None, stored.split(","))):
        left, top, right, bottom = map(float, box)
        yield Span(int(start), int(length), (left, top, right, bottom))
