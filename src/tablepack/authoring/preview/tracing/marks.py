"""Marks that say where a word came from. They are part of the text, so they outlast joins and Markdown."""

import re
from dataclasses import dataclass
from itertools import count

from tablepack.extension import DataPath
from tablepack.model.document import Text
from tablepack.typeset.spans import printed_text
from tablepack.wording import letters_of


@dataclass(frozen=True)
class Typed:
    """A word, or a `${reference}`, at this offset in one of the game's texts."""

    path: DataPath
    offset: int
    reference: str = ""


@dataclass(frozen=True)
class Value:
    """A number or a name in the game's files, or a key that Python has put into words."""

    path: DataPath


@dataclass(frozen=True)
class Phrase:
    text: str
    context: str | None = None


@dataclass(frozen=True)
class TemplateLine:
    file: str
    line: int
    is_typed: bool = True
    """This is false if the line prints a value that has no known source."""


Origin = Typed | Value | Phrase | TemplateLine

# A mark is its origin's number, as two characters for private use, which no change of case alters.
_HIGH, _LOW, _BASE = 0xF0000, 0x100000, 0xFFFE
_MARK = "[\U000f0000-\U000fffff][\U00100000-\U0010ffff]"
WORD = rf"(?P<word>[^\W_]+)(?P<marks>(?:{_MARK})*)"
_WORD_IN_HTML = re.compile(rf"<[a-z/][^>]*>?|&#?\w+;|{WORD}")
_numbers, _marks, _origins = count(), dict[Origin, str](), dict[str, Origin]()


def mark(origin: Origin) -> str:
    if origin not in _marks:
        high, low = divmod(next(_numbers), _BASE)
        _origins[new := chr(_HIGH + high) + chr(_LOW + low)] = origin
        _marks[origin] = new
    return _marks[origin]


def marked(text: str, origin: Origin, only_bare: bool = False) -> str:
    """Add a mark to each word of a text or of some HTML. With `only_bare`, a marked word is left alone."""

    def after(match: re.Match[str]) -> str:
        return match[0] + (mark(origin) if match["word"] and not (only_bare and match["marks"]) else "")

    words = _WORD_IN_HTML.sub(after, text)
    return type(text)(words) if hasattr(text, "__html__") else words


def unmarked(value: object) -> object:
    if not (isinstance(value, str) and re.search(_MARK, value)):
        return value
    words = re.sub(_MARK, "", value)
    return Text(words, value.path, value.written) if isinstance(value, Text) else words


def origins_of_letters(html: str) -> list[tuple[Origin, ...]]:
    """List the origins of each letter that the HTML prints, the outermost first."""
    text, found, done = printed_text(html), list[tuple[Origin, ...]](), 0
    for match in re.finditer(WORD, text):
        origins = tuple(filter(None, map(_origins.get, re.findall(_MARK, match["marks"]))))[::-1]
        found += [()] * len(letters_of(text[done : match.start()])) + [origins] * len(letters_of(match[0]))
        done = match.end()
    return found + [()] * len(letters_of(text[done:]))


class Placed(Text):
    """A text whose marks are in `shown`. A name keeps them only there, since it is compared and looked up."""

    shown: str

    def __str__(self) -> str:
        return self


class Number:
    """A number that knows its path. Any sum gives a plain number again."""

    path: DataPath

    def __str__(self) -> str:
        return placed(repr(self), marked(repr(self), Value(self.path)), self.path)


class _Whole(Number, int): ...


class _Fraction(Number, float): ...


def placed(words: str, shown: str, path: DataPath, written: str | None = None) -> Placed:
    text = Placed(words, path, written)
    text.shown = shown
    return text


def numbered(value: object, path: DataPath) -> object:
    """Give a number its path, and leave any other value as it is."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    number = _Whole(value) if isinstance(value, int) else _Fraction(value)
    number.path = path
    return number


def shown(value: object) -> object:
    """Give a value as it prints, with all the marks that are known for it."""
    value = str(value) if isinstance(value, Number) else value
    if isinstance(value, Text) and not isinstance(value, Placed) and value.path:
        return marked(value, Value(value.path))
    return value.shown if isinstance(value, str) and hasattr(value, "shown") else value
