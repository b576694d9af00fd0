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

Embed = Callable[[str], str]


class LostCells(Exception):
    """Its argument is the table row."""


def block_html(text: str, embed: Embed, shift: int = 0) -> Markup:
    if _ONE_PLAIN_LINE.fullmatch(text.rstrip()):  # most card text, and far quicker than parsing
        return Markup(f"<p>{escape(text.rstrip(), quote=False)}</p>\n")
    return Markup(_parser().render(text, {"embed": embed, "shift": shift, "ids": [], "closers": []}))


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
    parser.core.ruler.push("tighten_lists", _tighten_lists)
    parser.core.ruler.push("refuse_lost_cells", _refuse_lost_cells)
    for rule in (_text, _heading_open, _heading_close, _link_open, _link_close, _image):
        parser.add_render_rule(rule.__name__.removeprefix("_"), rule)
    return parser


def _tighten_lists(state: Any) -> None:
    """PDF/UA does not allow a paragraph straight inside a list item."""
    tokens = state.tokens
    for index, token in enumerate(tokens):
        if token.type in ("paragraph_open", "paragraph_close") and token.level and not token.hidden:
            parent = next(each for each in reversed(tokens[:index]) if each.level == token.level - 1)
            if parent.type == "list_item_open":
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


def _heading_open(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    env["ids"].append(name := slug(tokens[index + 1].content))
    attribute = f' id="{name}"' if name and env["ids"].count(name) == 1 else ""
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
