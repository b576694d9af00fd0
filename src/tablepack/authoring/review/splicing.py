"""Changing a text while keeping the source of every word that stays, line breaks and escapes included."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

_TOKEN = re.compile(r"\w+|[^\w\s]")
_SPACE = re.compile(r"\s*")


def tokens_in(text: str) -> list[re.Match[str]]:
    """Find each word and each sign."""
    return list(_TOKEN.finditer(text))


def kept_offsets(old: str, new: str) -> dict[int, int]:
    """Map each character that stays to its offset in the new text. The space beside a word stays with it."""
    before, after = tokens_in(old), tokens_in(new)
    matcher = SequenceMatcher(None, [each[0] for each in before], [each[0] for each in after], autojunk=False)
    pairs = [
        (before[i + n], after[j + n]) for i, j, size in matcher.get_matching_blocks() for n in range(size)
    ]
    kept = {
        i + n: j + n
        for one, two in pairs
        for i, j in [(one.start(), two.start())]
        for n in range(len(one[0]))
    }
    taken = set[int]()
    for (start, space), (to, same) in (
        each for pair in pairs for each in zip(*map(_spaces, pair), strict=True)
    ):
        if space and space == same and start not in kept and to not in taken:
            kept |= {start + n: to + n for n in range(len(space))}
            taken.add(to)
    return kept


def _spaces(token: re.Match[str]) -> Iterator[tuple[int, str]]:
    """Yield the offset and the text of the space before a token, and then of that after it."""
    start = token.start()
    while start and token.string[start - 1].isspace():
        start -= 1
    yield start, token.string[start : token.start()]
    yield token.end(), next(_SPACE.finditer(token.string, token.end()))[0]


def runs(old: Iterable[tuple[str, str]], new: str) -> Iterator[tuple[int, str, str | None]]:
    """Divide a new text into runs, each with its offset, and with its source if the old text had it.

    `old` gives the old text in pieces, each with its source. A new run is one character, or one space.
    """
    pieces = list(old)
    kept, offset, whole = kept_offsets("".join(text for text, _ in pieces), new), 0, {}
    for text, source in pieces:
        if text and all(kept.get(offset + n) == kept.get(offset, -2) + n for n in range(len(text))):
            whole[kept[offset]] = text, source
        offset += len(text)
    offset = 0
    while offset < len(new):
        text = next(_SPACE.finditer(new, offset))[0] or new[offset]
        run: tuple[str, str | None] = whole.get(offset, (text, None))
        yield offset, *run
        offset += len(run[0])
