"""Markdown takes effect only in its plain forms. Any other sign prints as typed."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_PLAIN_BLOCKS = {
    # Closed, and with one word at most after it, to name a language.
    "fence": r"(`{3,}|~{3,})[\w+-]*\s*\n(?s:.*?)^[ >]*\1",
    "blockquote": r">( +(?![\d=])|$)",
    "hr": r"[-*]",
    # `# of players` is a count, unless it stands apart as a title does.
    "heading": r"(?!# +[a-z]+ .*(\n.|\n?\Z))#+ +[^\s#]",
    "lheading": r"(.+\n(?![ >]*[-=]{1,2} *$))+?[ >]*[-=]{3,} *$",
}
"""How each of the parser's block rules must begin."""

_SIGNS = (
    r"(?<=[A-Za-z0-9)\]])(\*(?=[A-Za-z0-9(\[−-])|\*+(?=\d))",  # X*2
    r"(?<!\*)\*{4,}|(?<=[A-Za-z0-9])\*{3}(?=[A-Za-z0-9])",  # 4111-****-****-1234 and p***word
    r"(?<![\w.,!?”’\"])_+(?![\w“‘\"])",  # __/__/____
    r"\\{2,}[^\s*`|]*|(?<=\b[A-Za-z]:)\\[^\s`|]*?(?=\*+(\s|$)|[\s`|]|$)",  # \\files\hr and C:\*.exe
    r"(?<!!)\[(?=[^\[\]]*\]\((?!#|[^\s()]*[.:/][^\s]*\)))",  # [player](s)
)
"""Runs within a line that the parser would take for markup."""
_SIGN = re.compile("|".join(_SIGNS))
_WILDCARDS = {
    "em": re.compile(r"(?s)(?!\.\.\.)[./\\@,;?=|)%].*|-(?!\d).*|.*[/\\@=]"),  # *.corp and mail.*
    "strong": re.compile(r"(?s)[./\\:-]|/\*.*|.*\s\S*/"),  # **/**/26, and src/**/a or lib/**
}
"""What would be emphasised, where the stars around it are wildcards or masks."""
_PASTED_SPACE = re.compile(r"^([ >]*(?:#{1,6}|[-*>]|\d+\.))\xa0", re.MULTILINE)
_MARKUP_CHARACTERS = frozenset("*_`~#>-+=|:[]()!\\<\"'")


class LostText(Exception):
    """Its argument is the line that would not print whole."""


def plain_markup(parser: "MarkdownIt") -> None:
    """A markdown-it plug-in."""
    from markdown_it import rules_block

    for name, pattern in _PLAIN_BLOCKS.items():
        rule = _only_where(re.compile(pattern, re.MULTILINE), getattr(rules_block, name))
        interrupts = [] if name == "lheading" else ["paragraph", "blockquote", "list"]
        parser.block.ruler.at(name, rule, {"alt": interrupts})
    parser.core.ruler.after("normalize", "plain_spaces", _plain_spaces)
    parser.core.ruler.before("text_join", "keep_wildcards", _keep_wildcards)
    parser.inline.ruler.before("escape", "signs", _signs)
    parser.core.ruler.push("typed_markers", _typed_markers)
    parser.core.ruler.push("refuse_lost_text", _refuse_lost_text)


def _only_where(pattern: re.Pattern[str], rule: Callable[..., bool]) -> Callable[..., bool]:
    def guarded(state: Any, line: int, end: int, silent: bool) -> bool:
        start = state.bMarks[line] + state.tShift[line]
        return bool(pattern.match(state.src, start)) and rule(state, line, end, silent)

    return guarded


def _signs(state: Any, silent: bool) -> bool:
    if found := _SIGN.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


def _plain_spaces(state: Any) -> None:
    """Text pasted from a web page may have a no-break space after a heading's or a list's sign."""
    state.src = _PASTED_SPACE.sub(r"\1 ", state.src)


def _keep_wildcards(state: Any) -> None:
    """Turn back into text each pair of stars that the parser took for emphasis, and that is no plain form."""
    for tokens in (block.children for block in state.tokens if block.children):
        opened = []
        for index, token in enumerate(tokens):
            if token.tag in _WILDCARDS and token.nesting > 0:
                opened.append(index)
            elif token.tag in _WILDCARDS:
                start = opened.pop()
                inside = "".join(each.content or each.markup for each in tokens[start + 1 : index])
                before = tokens[start - 1].content[-1:] if start else ""
                is_in_a_word = before.isascii() and before.isalnum() and " " in inside  # j**n and m**y
                if is_in_a_word or _WILDCARDS[token.tag].fullmatch(inside):
                    for each in (tokens[start], token):
                        each.type, each.tag, each.nesting, each.content = "text", "", 0, each.markup


def _typed_markers(state: Any) -> None:
    """Give `meta["marker"]` to the items of each list whose own numbers or signs may mean something."""
    lists: list[list[tuple[Token, str]]] = []
    open_lists = []
    for index, token in enumerate(state.tokens):
        if token.type.endswith("_list_open"):
            open_lists.append(len(lists))
            lists.append([])
        elif token.type.endswith("_list_close"):
            open_lists.pop()
        elif token.type == "list_item_open":
            opening = state.tokens[index + 2].content if state.tokens[index + 1].nesting > 0 else ""
            lists[open_lists[-1]].append((token, opening))
    has_plus = any(items[0][0].markup == "+" for items in lists)
    for items in lists:
        markers = [token.info + token.markup for token, _ in items]
        is_counted = set(markers) == {"1."} or markers == [f"{n}." for n in range(1, len(items) + 1)]
        has_sign = has_plus or any(not opening or opening[0].isdigit() for _, opening in items)
        if (not is_counted) if items[0][0].info else has_sign:
            for (token, _), marker in zip(items, markers, strict=True):
                token.meta["marker"] = marker


def _refuse_lost_text(state: Any) -> None:
    """A safety net behind the rules above: only markup characters may be missing from what prints."""
    kept = Counter("".join(_kept(state.tokens)))
    lost = {sign for sign in Counter(state.src) - kept if not sign.isspace()} - _MARKUP_CHARACTERS
    if lost:
        printed = "".join(_kept(state.tokens))
        lines = [line for line in state.src.split("\n") if lost & set(line)]
        damaged = (line for line in lines if any(word not in printed for word in re.findall(r"\w+", line)))
        raise LostText(next(damaged, lines[0]).strip())


def _kept(tokens: Sequence["Token"]) -> Iterator[str]:
    """What prints, and the names that take effect: a link's target, a picture's file, a fence's language."""
    for token in tokens:
        yield from _kept(token.children or ()) if token.type == "inline" else [token.content, token.info]
        yield from (str(token.attrs[name]) for name in ("href", "src", "title") if name in token.attrs)
        if token.type == "list_item_open":
            yield token.markup
