"""The slips that writers make in YAML, each named by its cause."""

import re
from collections.abc import Sequence

from tablepack.diagnostics import Diagnostic, Position

QUOTE_IT = 'put the whole text in "double quotes"'
_USE_A_BLOCK = "write `>-` after the colon, and the text as it should print on the next line, indented"
_KEY = r"^\s*(?:- +)*[\w-]+: +"
_VALUE = r"^\s*(?:- +)*(?:[\w-]+: +|- +)"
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
