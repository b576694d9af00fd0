"""A designer's Markdown, cut down to what prints, with nothing that could swallow text."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_BLANK = re.compile(r"\[[^\[\]]+\]")
_ONE_PLAIN_LINE = re.compile(r"[^\W\d_][^\n\\`*_\[\]<|]*")
_SIGNED_NUMBER = re.compile(r"[-+>] \d[^\n]*")
_SPACED_PICTURE = re.compile(r"(!\[[^\[\]\n]*\]\()([^()<>\"\n]{1,200}\.\w{3,4})\)")

Embed = Callable[[str], str]


class LostCells(Exception):
    """Its argument is the table row."""


def block_html(text: str, embed: Embed, shift: int = 0, breaks: bool = False) -> Markup:
    if _ONE_PLAIN_LINE.fullmatch(text.rstrip()):  # most card text, and far quicker than parsing
        return Markup(f"<p>{escape(text.rstrip(), quote=False)}</p>\n")
    if _SIGNED_NUMBER.fullmatch(text.rstrip()):  # `- 2 Exposure` would lose its sign to a bullet
        text = "\\" + text
    env = {"embed": embed, "shift": shift, "breaks": breaks, "ids": set(), "closers": []}
    return Markup(_parser().render(text, env))


def inline_html(text: str, embed: Embed) -> Markup:
    if _ONE_PLAIN_LINE.fullmatch(text.strip()):
        return Markup(escape(text.strip(), quote=False))
    return Markup(_parser().renderInline(text.strip(), {"embed": embed, "closers": []}))


def slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.casefold()))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table")
    # `[Name]: words` would vanish as a link definition, and `&copy;` and `<a:b>` would change.
    parser.disable(["reference", "entity", "autolink", "code"])
    parser.core.ruler.before("block", "allow_spaced_pictures", _allow_spaced_pictures)
    parser.inline.ruler.before("emphasis", "keep_times_sign", _keep_times_sign)
    parser.core.ruler.push("number_lists", _number_lists)
    parser.core.ruler.push("tighten_lists", _tighten_lists)
    parser.core.ruler.push("refuse_lost_cells", _refuse_lost_cells)
    for rule in (_text, _softbreak, _heading_open, _heading_close, _link_open, _link_close, _image):
        parser.add_render_rule(rule.__name__.removeprefix("_"), rule)
    return parser


def _allow_spaced_pictures(state: Any) -> None:
    """Markdown takes a file name with a space in it only between angle brackets."""
    state.src = _SPACED_PICTURE.sub(r"\1<\2>)", state.src)


def _keep_times_sign(state: Any, silent: bool) -> bool:
    """`2*3*4` would print as 234."""
    if not state.pos or not re.fullmatch(r"\d\*\d", state.src[state.pos - 1 : state.pos + 2]):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _number_lists(state: Any) -> None:
    """WeasyPrint ignores `start`, and would count every list from 1."""
    for token in state.tokens:
        if token.type == "ordered_list_open" and "start" in token.attrs:
            start = token.attrs["start"]
            indent = 0.55 * len(str(start)) + 0.85
            token.attrs["style"] = f"counter-reset: list-item {start - 1}; padding-left: {indent:.2f}em"


def _tighten_lists(state: Any) -> None:
    """PDF/UA does not allow a paragraph straight inside a list item."""
    latest: dict[int, str] = {}
    for token in state.tokens:
        latest[token.level] = token.type
        if token.tag == "p" and latest.get(token.level - 1) == "list_item_open":
            token.tag = "div"


def _refuse_lost_cells(state: Any) -> None:
    """Markdown drops the cells of a row that is longer than its table's heading."""
    lines, columns = state.src.split("\n"), 0
    for token in state.tokens:
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and columns:
            row = lines[token.map[0]].lstrip("> ").strip()
            if any(cell.strip() for cell in re.split(r"(?<!\\)\|", row.removeprefix("|"))[columns:]):
                raise LostCells(row)


def _text(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    return _BLANK.sub(r'<span class="blank">\g<0></span>', escape(tokens[index].content, quote=False))


def _softbreak(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    return "<br>" if env.get("breaks") else "\n"


def _heading_open(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    name = slug(tokens[index + 1].content)
    attribute = f' id="{name}"' if name and name not in env["ids"] else ""
    env["ids"].add(name)
    return f"<h{_level(tokens[index], env)}{attribute}>"


def _heading_close(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    return f"</h{_level(tokens[index], env)}>\n"


def _level(token: "Token", env: Any) -> int:
    return min(int(token.tag[1]) + int(env["shift"]), 6)


def _link_open(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    target = escape(unquote(str(tokens[index].attrs["href"])))
    if target.startswith("#"):
        opener, closer = f'<a href="{target}">', "</a>"
    elif target.startswith("component:"):
        opener, closer = f'<span class="xref" data-component="{target.partition(":")[2]}">', "</span>"
    else:  # paper cannot be clicked, so the address is printed
        opener, closer = "", f" ({target})"
    env["closers"].append(closer)
    return opener


def _link_close(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    return str(env["closers"].pop())


def _image(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    address = env["embed"](unquote(str(tokens[index].attrs["src"])))
    return f'<img class="figure" src="{address}" alt="{escape(tokens[index].content)}">'
