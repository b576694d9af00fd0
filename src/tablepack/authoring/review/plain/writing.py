"""A reviewer's plain words as a source text that prints just those words, in the old text's markup."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from tablepack.authoring.review.plain.markup import BULLET, Span
from tablepack.authoring.review.plain.reading import STAND_IN, Reading, Value, tidied
from tablepack.authoring.review.refusal import Refusal
from tablepack.authoring.review.splicing import kept_offsets, runs, tokens_in
from tablepack.render.markdown import Form

_SIGNS = re.compile(rf"[`*_\[|]|^ *(?:\d+[.)] +|{BULLET} +)*[#>+=~-]", re.MULTILINE)
_SIGNS_AND_NUMBERING = re.compile(rf"{_SIGNS.pattern}|^\d+[.)]", re.MULTILINE)
_NEW_BLOCK = re.compile(rf"{BULLET} |\d+[.)] |.* \| ")


@dataclass(frozen=True)
class _Way:
    """One way to write some words as Markdown."""

    escaped: re.Pattern[str] | None = None
    has_hard_breaks: bool = False
    has_old_blocks: bool = True
    """Without them, nothing of the old source is used, and no line starts a list or a row."""


_WAYS = (_Way(), _Way(None, True), _Way(_SIGNS), _Way(_SIGNS, True), _Way(_SIGNS_AND_NUMBERING, True, False))


def source_for(
    new: str, values: Mapping[str, Value], old: Reading, read_back: Callable[[str], Sequence[Reading]]
) -> str:
    """`new` has stand-ins for its values. The plainest source is kept that reads back as they were typed."""
    moved, wanted = list(_moved(old, new)), _outline(new, values)
    for spans, way in product([moved, []], _WAYS):
        masked = "".join(_written(old, new, spans, way)).replace("${", "$${")
        source = STAND_IN.sub(lambda at: values[at[0]].source, masked)
        if all(_outline(each.bare, each.values) == wanted for each in read_back(source)):
            return source
    message = "these words could not be made to print as they are typed, wherever this text prints"
    raise Refusal("bad-row", message, "take out any line break or sign such as * or \\, or edit the source")


def _outline(bare: str, values: Mapping[str, Value]) -> str:
    """Two texts print alike if they have the same words round the same references."""
    return tidied(STAND_IN.sub(lambda at: f"\0{values[at[0]].source}\0", bare))


def _written(old: Reading, new: str, spans: Sequence[Span], way: _Way) -> Iterator[str]:
    signs = {each.end() - 1 for each in way.escaped.finditer(new)} if way.escaped else set()
    pieces = [(each.text, each.source) for each in old.pieces] if way.has_old_blocks else [("", "")]
    has_blocks = old.form >= Form.BLOCKS and way.has_old_blocks
    yield pieces[0][1] * (not pieces[0][0])
    for offset, text, source in runs(pieces, new):
        yield from (each.opener for each in reversed(spans) if each.start == offset)
        is_block_next = has_blocks and _NEW_BLOCK.match(new, offset + 1)
        if source is not None:
            yield source
        elif has_blocks and f"\n{new}".startswith(f"\n{BULLET} ", offset):
            yield "-"
        elif (
            "\n" in text
            and way.has_hard_breaks
            and not (is_block_next or (text[1:] and old.form >= Form.BLOCKS))
        ):
            yield text.replace("\n", "\\\n")
        else:
            yield "\\" * (offset in signs) + text
        yield from (each.closer for each in spans if each.end == offset + len(text))
    yield pieces[-1][1] * (not pieces[-1][0])


def _moved(old: Reading, new: str) -> Iterator[Span]:
    """Yield each span where its words are now, or where others stand in their place."""
    kept, tokens = kept_offsets(old.bare, new), tokens_in(old.bare)
    for span in old.spans:
        words = re.compile(rf"(?<!\w){re.escape(old.bare[span.start : span.end])}(?!\w)")
        same = list(words.finditer(new))
        if len(same) == len(words.findall(old.bare)) == 1:
            yield replace(span, start=same[0].start(), end=same[0].end())
            continue
        inside = [
            kept[each] for each in range(span.start, span.end) if each in kept and old.bare[each].strip()
        ]
        before = next((each.end() - 1 for each in reversed(tokens) if each.start() < span.start), None)
        after = next((each.start() for each in tokens if each.end() > span.end), None)
        start = _edge(kept, span.start, 0 if before is None else kept.get(before, -2) + 1, inside[:1])
        end = (
            _edge(kept, span.end - 1, len(new) - 1 if after is None else kept.get(after, 0) - 1, inside[-1:])
            + 1
        )
        if start >= 0 and (text := new[start:end]).strip():
            yield replace(span, start=end - len(text.lstrip()), end=start + len(text.rstrip()))


def _edge(kept: Mapping[int, int], offset: int, by_neighbour: int, inside: Sequence[int]) -> int:
    """Place a span's first or last character: by itself, by the word beside it, or by one within it."""
    return kept.get(offset, by_neighbour if by_neighbour >= 0 else next(iter(inside), -1))
