"""A designer's Markdown, cut down to what prints, with nothing that could swallow text."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from markupsafe import Markup

from tablepack.locale.language import ENGLISH, Language
from tablepack.render.direction import direction
from tablepack.render.plain_markup import plain_markup
from tablepack.render.symbols import with_symbols
from tablepack.wording import slug

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_BLANK = re.compile(r"\[[^\[\]]+\]")
_ONE_PLAIN_LINE = re.compile(r"[A-Za-z][^\n\\`*_\[\]<|]*")
_SPACED_PICTURE = re.compile(r"(!\[[^\[\]\n]*\]\()([^()<>\"\n]{1,200}\.\w{3,4})\)")

Embed = Callable[[str], str]


class Form(IntEnum):
    """How a template prints a text."""

    RAW = 0
    """It is not read as Markdown."""
    LINE = 1
    BLOCKS = 2
    BLOCKS_WITH_BREAKS = 3


def block_html(
    text: str,
    embed: Embed,
    shift: int = 0,
    breaks: bool = False,
    language: Language = ENGLISH,
    icons: bool = True,
) -> Markup:
    if _ONE_PLAIN_LINE.fullmatch(text.rstrip()):  # most card text, and far quicker than parsing
        return Markup(f"<p>{_printed(text.rstrip(), language, icons)}</p>\n")
    env = {
        "embed": embed,
        "shift": shift,
        "breaks": breaks,
        "language": language,
        "icons": icons,
        "ids": set(),
        "closers": [],
    }
    return Markup(_parser().render(text, env))


def inline_html(text: str, embed: Embed, language: Language = ENGLISH, icons: bool = True) -> Markup:
    if _ONE_PLAIN_LINE.fullmatch(text.strip()):
        return Markup(_printed(text.strip(), language, icons))
    env = {"embed": embed, "language": language, "icons": icons, "closers": []}
    return Markup(_parser().renderInline(text.strip(), env))


def tokens_of(text: str, form: Form) -> list["Token"]:
    """Parse a text as it is parsed for the page."""
    return _parser().parseInline(text) if form == Form.LINE else _parser().parse(text)


def _printed(text: str, language: Language, icons: bool) -> str:
    return with_symbols(escape(text, quote=False), language, icons)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table")
    # `[Name]: words` would vanish as a link definition, and `&copy;` and `<a:b>` would change.
    parser.disable(["reference", "entity", "autolink", "code"])
    parser.core.ruler.before("block", "allow_spaced_pictures", _allow_spaced_pictures)
    parser.normalizeLink = str  # type: ignore[method-assign,assignment]
    parser.use(plain_markup)
    parser.core.ruler.push("tighten_lists", _tighten_lists)
    parser.core.ruler.push("set_directions", _set_directions)
    blocks = (_paragraph_open, _list_item_open, _heading_open, _heading_close)
    for rule in (*blocks, _text, _softbreak, _link_open, _link_close, _image):
        parser.add_render_rule(rule.__name__.removeprefix("_"), rule)
    return parser


def _allow_spaced_pictures(state: Any) -> None:
    """Markdown takes a file name with a space in it only between angle brackets."""
    state.src = _SPACED_PICTURE.sub(r"\1<\2>)", state.src)


def _tighten_lists(state: Any) -> None:
    """PDF/UA does not allow a paragraph straight inside a list item."""
    latest: dict[int, str] = {}
    for token in state.tokens:
        latest[token.level] = token.type
        if token.tag == "p" and latest.get(token.level - 1) == "list_item_open":
            token.tag = "div"


def _set_directions(state: Any) -> None:
    """Each block runs the way of its first letter."""
    unset = []
    for token in state.tokens:
        unset += [token] * (token.nesting > 0)
        if token.type == "inline" or token.nesting < 0:
            for block in unset if direction(token.content) == "rtl" else ():
                block.attrs["dir"] = "rtl"
            unset = []


def _list_item_open(renderer: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    if "marker" not in (item := tokens[index]).meta:
        return str(renderer.renderToken(tokens, index, options, env))
    side = "right" if "dir" in item.attrs else "left"
    marker = f'<span class="typed-marker {side}">{item.meta["marker"]}&nbsp;</span>'
    # In a list with blank lines between its items, the marker joins the first paragraph.
    tokens[index + 1].meta["before"] = marker
    is_loose = tokens[index + 1].type == "paragraph_open" and not tokens[index + 1].hidden
    return f'<li style="list-style: none"{renderer.renderAttrs(item)}>' + ("" if is_loose else marker)


def _paragraph_open(renderer: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    marker = "" if tokens[index].hidden else tokens[index].meta.get("before", "")
    return str(renderer.renderToken(tokens, index, options, env) + marker)


def _text(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    printed = _printed(tokens[index].content, env["language"], env["icons"])
    return _BLANK.sub(r'<span class="blank">\g<0></span>', printed)


def _softbreak(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    return "<br>" if env.get("breaks") else "\n"


def _heading_open(renderer: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    name = slug(tokens[index + 1].content)
    name = env["language"].anchors.get(name, name)
    attribute = f' id="{name}"' if name and name not in env["ids"] else ""
    env["ids"].add(name)
    return f"<h{_level(tokens[index], env)}{attribute}{renderer.renderAttrs(tokens[index])}>"


def _heading_close(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    return f"</h{_level(tokens[index], env)}>\n"


def _level(token: "Token", env: Any) -> int:
    return min(int(token.tag[1]) + int(env["shift"]), 6)


def _link_open(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    target = escape(str(tokens[index].attrs["href"]))
    if target.startswith("#"):
        opener, closer = f'<a href="{target}">', "</a>"
    elif target.startswith("component:"):
        opener, closer = f'<span class="xref" data-component="{target.partition(":")[2]}">', "</span>"
    elif target.startswith("track:"):
        opener, closer = f'<span class="blank" data-track="{target.partition(":")[2]}">[', "]</span>"
    else:  # paper cannot be clicked, so the address is printed
        opener, closer = "", f" ({target})"
    env["closers"].append(closer)
    return opener


def _link_close(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    return str(env["closers"].pop())


def _image(_: Any, tokens: Sequence["Token"], index: int, options: Any, env: Any) -> str:
    address = env["embed"](unquote(str(tokens[index].attrs["src"])))
    return f'<img class="figure" src="{address}" alt="{escape(tokens[index].content)}">'
