"""The slips that writers make in YAML, each named by its cause."""

import re
from collections.abc import Sequence
from itertools import takewhile

from tablepack.diagnostics import Diagnostic, Position

QUOTE_IT = 'put the whole text in "double quotes"'
_USE_A_BLOCK = "write `>-` after the colon, and the text as it should print on the next line, indented"
_KEY = r"^\s*(?:- +)*[\w-]+: +"
_VALUE = r"^\s*(?:- +)*(?:[\w-]+: +|- +)"
_ENTRY = r"\s*(#|-( |$)|([a-z0-9_\"'<]\S*|[A-Z]):( |$))"
_BLOCK = r"( *(?:- +)*)[\w-]+: +[>|][+-]?\s*(#.*)?$"
_OPEN_QUOTE = _VALUE + r"(?=\"(?:[^\"\\]|\\.)*$|'(?:[^']|'')*$)(.)"
_SPECIAL_START = "this text starts with a character that means something in YAML"
BACKSLASH = ("in double quotes, a backslash changes the character after it", _USE_A_BLOCK)

_Slip = tuple[str, str, str, str]
"""A pattern for the line, then a code, a message and a hint."""

_SPACING: Sequence[_Slip] = (
    (
        r"^[ -]*(?:[\w-]+:)?[\xa0\u2000-\u200b\u202f\u3000]",
        "yaml-syntax",
        "there is a no-break space or another special space here, which YAML reads as a letter",
        "delete the spaces and type them again",
    ),
    (
        r"^[ -]*[a-z][a-z_-]*:[^\s/]",
        "yaml-syntax",
        "there is no space after this key’s colon",
        "write `key: value`",
    ),
)
_SLIPS: Sequence[_Slip] = (
    (r"^[ -]*\t", "tab-indent", "this line is indented with a tab", "indent with spaces"),
    (r"^\s*```", "yaml-syntax", "this is a Markdown code fence", "delete this line, and the closing fence"),
    *_SPACING,
    (
        _KEY + r"[^\s\"'\[{|>&*#][^#]*?:( |$)",
        "unquoted-colon",
        "a colon in unquoted text starts a new key",
        QUOTE_IT,
    ),
    (_VALUE + r"[\[{][^\"']*\$\{", "yaml-syntax", "a reference inside [ ] or { } needs quotes", QUOTE_IT),
    (_VALUE + r"(\*\*|[@`%]|\*\w[^*]*\*|\[[^\]]*\] *\w|\{[{%])", "yaml-syntax", _SPECIAL_START, QUOTE_IT),
    (_KEY + r"([-?] |[>|] *[^\s#+-]|[,\]}])", "yaml-syntax", _SPECIAL_START, QUOTE_IT),
    (_VALUE + r"\".*\\[^\"n]", "yaml-syntax", *BACKSLASH),
    (
        _VALUE + r"(\"[^\"\\]*\" *[^\s#:]|'[^']*($|' *[^\s#:']))",
        "yaml-syntax",
        "a quotation mark in this text is read as YAML’s own",
        _USE_A_BLOCK,
    ),
)


def slip_in(line: str, position: Position, known: Sequence[_Slip] = _SLIPS) -> Diagnostic | None:
    """The first slip that would explain why this line does not parse."""
    for pattern, code, message, hint in known:
        if re.match(pattern, line[:1000]):
            return Diagnostic(code, message, position, hint)
    return None


def spacing_slip(line: str, position: Position) -> Diagnostic | None:
    """These may parse, as an odd key or as one long text."""
    return slip_in(line, position, _SPACING)


def run_on(lines: Sequence[str], file: str) -> Diagnostic | None:
    """A slip that the parser meets only on a later line, given the lines up to where it stopped."""
    block_indent = None
    for number, line in enumerate(lines, 1):
        indent = len(line) - len(line.lstrip(" "))
        if not line.strip() or (block_indent is not None and indent > block_indent):
            continue
        if block_indent is not None and not re.match(_ENTRY, line) and not line[indent].isspace():
            message = "this line belongs to the text above, but is not indented as far"
            hint = "indent every line of the text further than its key"
            return Diagnostic("yaml-syntax", message, Position(file, number, indent + 1), hint)
        block_indent = len(block[1]) if (block := re.match(_BLOCK, line)) else None
        if (quote := re.match(_OPEN_QUOTE, line)) and not _closes(quote[1], lines[number:]):
            message, hint = "this quotation mark is never closed", f"put a {quote[1]} at the end of the text"
            return Diagnostic("yaml-syntax", message, Position(file, number, quote.start(1) + 1), hint)
    return None


def _closes(quote: str, later: Sequence[str]) -> bool:
    """Whether quoted text runs over lines on purpose, and so ends before the next key."""
    own = takewhile(lambda line: not re.match(_ENTRY, line), later)
    return any(re.search(rf"{quote}\s*(#.*)?$", line) for line in own)
