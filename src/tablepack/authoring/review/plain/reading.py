"""How a text reads on its page, with the source of each part."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tablepack.authoring.review.plain.markup import Piece, Span, parsed
from tablepack.locale.language import BLANK
from tablepack.render.markdown import Form
from tablepack.resolve.scope import REFERENCE

STAND_IN = re.compile("[\U000f0000-\U0010ffff]")
"""While a text is worked on, each value in it is one character for private use."""
_FIRST_STAND_IN = 0xF0000
_BLANK_TO_FILL = re.compile(r"\[[^\[\]]+\]")


@dataclass(frozen=True)
class Value:
    """Something in a text that a reviewer may move but not change, such as a rule's number or a picture."""

    source: str
    shown: str


@dataclass(frozen=True)
class Reading:
    pieces: Sequence[Piece]
    """Their sources have a stand-in for each value too."""
    spans: Sequence[Span]
    values: Mapping[str, Value]
    """Each value is here by its stand-in."""
    form: Form

    @cached_property
    def bare(self) -> str:
        """The words, with a stand-in for each value."""
        return "".join(piece.text for piece in self.pieces)

    @cached_property
    def text(self) -> str:
        return self._with_braces(self.bare)

    @property
    def markup(self) -> Counter[str]:
        """Count what a reviewer might lose without knowing."""
        kinds = [
            *(span.kind for span in self.spans),
            *(piece.starts for piece in self.pieces if piece.starts),
        ]
        return Counter([*kinds, *["a blank"] * len(_BLANK_TO_FILL.findall(self.bare))])

    def styled(self) -> Iterator[tuple[str, frozenset[str]]]:
        """Yield the text a character or a value at a time, with the kinds of markup that it is in."""
        for offset, character in enumerate(self.bare):
            kinds = frozenset(span.kind for span in self.spans if span.start <= offset < span.end)
            yield (
                self._with_braces(character),
                kinds | {"a value"} if character in self.values else kinds,
            )

    def _with_braces(self, bare: str) -> str:
        return STAND_IN.sub(lambda at: f"{{{self.values[at[0]].shown}}}", bare)


def tidied(text: str) -> str:
    """Drop the differences that no page shows: spaces at the ends of lines, and runs of them or of lines."""
    lines = (re.sub(r"[ \t]+", " ", line).strip() for line in text.strip().splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


def stand_in(value: Value, values: dict[str, Value]) -> str:
    """Give a value's stand-in, and add it to `values` if it is new."""
    character = next(
        (key for key, each in values.items() if each == value), chr(_FIRST_STAND_IN + len(values))
    )
    values[character] = value
    return character


def reading_of(
    source: str, form: Form, shown: Callable[[str], str] | None = None, is_phrase: bool = False
) -> Reading:
    """`shown` says how a reference reads, if the text can have any. A phrase has blanks too."""
    values: dict[str, Value] = {}

    def for_reference(found: re.Match[str]) -> str:
        return stand_in(Value(found[0], shown(found[0])), values) if shown and found[1] is not None else "${"

    def for_markup(typed: str, label: str) -> str:
        words = STAND_IN.sub(lambda at: values[at[0]].shown, label)
        return stand_in(Value(STAND_IN.sub(lambda at: values[at[0]].source, typed), words), values)

    masked = REFERENCE.sub(for_reference, source) if shown else source
    if is_phrase:
        masked = BLANK.sub(lambda at: stand_in(Value(at[0], at[0][2:-2].replace("_", " ")), values), masked)
        masked = masked.replace("%%", "%")
    return Reading(*parsed(masked, form, for_markup), values, form)
