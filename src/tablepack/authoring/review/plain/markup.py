"""Markdown as the words that it prints, each tied to its source. The page's parser says what is markup."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from markdown_it.token import Token

from tablepack.render.markdown import Form, tokens_of
from tablepack.render.plain_markup import LostText

BULLET = "•"
_SPANS = {"strong": "bold type", "em": "italics", "a": "a link", "code": "code type"}
_TARGET = r"\]\((?:<[^>]*>|[^()]|\([^()]*\))*\)"
_BLOCKS = {"heading_open": "a heading", "table_open": "a table", "blockquote_open": "a quotation"}


@dataclass(frozen=True)
class Piece:
    """A character or a gap between lines. One with no text is markup that opens or closes the whole."""

    text: str
    source: str
    starts: str = ""
    """This names any block that starts here, such as a heading."""


@dataclass(frozen=True)
class Span:
    """Markup round some words, by their offsets."""

    kind: str
    start: int
    end: int
    opener: str
    closer: str


class _Untraceable(Exception):
    """Something that the parser gave is not in the source as it stands."""


def parsed(source: str, form: Form, fixed: Callable[[str, str], str]) -> tuple[list[Piece], list[Span]]:
    """`fixed` is given the source and the words of a picture, a track's blank or a web link, to stand in."""
    if form != Form.RAW:
        walk = _Walk(source, form, fixed)
        try:
            walk.blocks(tokens_of(source, form))
        except (LostText, _Untraceable):
            pass  # the reviewer then sees the markup, which is safer than a guess at it
        else:
            return walk.pieces, walk.spans
    return [Piece(each, each) for each in source], []


class _Walk:
    def __init__(self, source: str, form: Form, fixed: Callable[[str, str], str]) -> None:
        self._source, self._form, self._fixed = source, form, fixed
        self.pieces: list[Piece] = []
        self.spans: list[Span] = []
        self._cursor = self._offset = 0
        self._gap: Piece | None = None
        """The gap between two blocks takes all the source up to the next thing that is found."""

    def blocks(self, tokens: Sequence[Token]) -> None:
        for before, token in zip([None, *tokens], tokens, strict=False):
            if token.type in _BLOCKS:
                self._gap = replace(self._gap or Piece("", ""), starts=_BLOCKS[token.type])
            elif token.type == "list_item_open":
                found = self._take(re.escape(token.info + token.markup))
                self._add(found[0] if token.info else BULLET, found[0], "a list item")
                self._gap = Piece(" ", "")
            elif token.type == "inline":
                self._inline(token.children or [])
            elif token.type == "fence":
                self._words(token.content.strip(), is_code=True)
            if token.type in ("th_open", "td_open") and before and before.type != "tr_open":
                # A gap is still open if the cell before was empty.
                gap = self._gap or Piece(" ", "")
                self._gap = replace(gap, text=f"{gap.text}| ")
            elif token.type in ("paragraph_close", "heading_close", "tr_close", "fence"):
                self._gap = Piece("\n", "")
        self._add("", self._source[self._cursor :])

    def _inline(self, tokens: Sequence[Token]) -> None:
        opened: list[tuple[int, str]] = []
        rest = iter(tokens)
        for token in rest:
            target = str(token.attrs.get("href", "#"))
            if token.type == "image":
                self._value(rf"(?s)!\[.*?{_TARGET}", f"picture: {token.content}".rstrip(": "))
            elif not target.startswith(("#", "component:")):
                words = "".join(each.content for each in takewhile(lambda at: at.type != "link_close", rest))
                is_blank = target.startswith("track:")
                self._value(rf"(?s)\[.*?{_TARGET}", f"[{words}]" if is_blank else f"{words} ({target})")
            elif token.nesting > 0:
                opener = self._take(re.escape(token.markup or "["))[0]
                opened.append((self._offset, opener))
            elif token.nesting < 0:
                closer, (start, opener) = self._take(re.escape(token.markup) or _TARGET)[0], opened.pop()
                self.spans.append(Span(_SPANS[token.tag], start, self._offset, opener, closer))
            elif token.type == "code_inline":
                opener, start = self._take(token.markup)[0], self._offset
                self._words(token.content, is_code=True)
                self.spans.append(Span(_SPANS["code"], start, self._offset, opener, self._take(opener)[0]))
            elif token.type in ("softbreak", "hardbreak"):
                is_kept = token.type == "hardbreak" or self._form == Form.BLOCKS_WITH_BREAKS
                self._add("\n" if is_kept else " ", self._take(r"[ \t]*\\?\n")[0])
            else:
                self._words(token.content)

    def _value(self, pattern: str, shown: str) -> None:
        character = self._fixed(self._take(pattern)[0], shown)
        self._add(character, character)

    def _words(self, words: str, is_code: bool = False) -> None:
        escape = "" if is_code else r"\\?"
        parts = re.findall(r"[^\W_]+| |(?s:.)", words)
        patterns = (
            "[ \n]" if each == " " else escape * (not each.isalnum()) + re.escape(each) for each in parts
        )
        found = self._take("".join(f"({each})" for each in patterns)).groups() if parts else ()
        for text, source in zip(parts, found, strict=True):
            for pair in zip(text, source, strict=True) if text.isalnum() else [(text, source)]:
                self._add(*pair)

    def _take(self, pattern: str) -> re.Match[str]:
        """Find the next thing in the source. What is skipped on the way joins the gap before it."""
        if (found := re.compile(pattern).search(self._source, self._cursor)) is None:
            raise _Untraceable
        skipped, self._cursor, gap, self._gap = (
            self._source[self._cursor : found.start()],
            found.end(),
            self._gap,
            None,
        )
        if gap or not self.pieces:
            gap = gap or Piece("", "")
            self._add(
                "\n\n" if re.search(r"\n[ >]*\n", skipped) and gap.text else gap.text, skipped, gap.starts
            )
        else:
            self.pieces[-1] = replace(self.pieces[-1], source=self.pieces[-1].source + skipped)
        return found

    def _add(self, text: str, source: str, starts: str = "") -> None:
        self.pieces.append(Piece(text, source, starts))
        self._offset += len(text)
