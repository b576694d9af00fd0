"""A cell's value as its number format shows it. A format that is not known to print rightly is refused."""

import re
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from tablepack.sources.spreadsheets.date_formats import Token, UnknownFormat, moment
from tablepack.sources.spreadsheets.grid import Unprintable

_TOKEN = re.compile(
    r"""
    "(?P<quoted>[^"]*)" | \\(?P<escaped>.)
    | \[\$(?P<currency>[^\]-]*)(?:-(?P<locale>[\da-f]{1,4}|[a-z]{2,3}(?:-[a-z]+)+))?\]
    | (?P<unprinted>_. | \*[ ] | (?<![^;])\[(?:black|blue|cyan|green|magenta|red|yellow|color[ ]?\d+)\])
    | (?P<general>general) | (?P<digits>[#0][#0,]*(?:\.[#0]+,*)?) | (?P<padding>\?+)
    | (?P<date>am/pm | y+ | m+ | d+ | h+ | s+ | \[(?:h+|m+|s+)\])
    | (?P<percent>%) | (?P<text>@) | (?P<end>;) | (?P<point>[.,/]) | (?P<sign>[-+$():!^&'~{}<>=\ £¥€¢]) | .
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_DIGITS = re.compile(r"(?P<whole>#*0*|#+,(?:###|##0|#00|000))(?:\.(?P<fraction>0*#*))?(?P<thousands>,*)")
_SYSTEM_FORMATS = {
    r"mm-dd-yy": "yyyy-mm-dd",
    r"m/d/yy h:mm": "yyyy-mm-dd hh:mm",
    r"\[\$-(F400|x-systime)\].*": "hh:mm:ss",
}
"""These follow the computer that shows them, so they print in the form that reads alike everywhere."""
_GENERAL_WIDTH = 11
"""Excel rounds a longer number to suit its column, or gives it an exponent."""


def shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    try:
        sections = _sections(code)
        if isinstance(value, str):
            is_for_text = sections[3:] or _has("text", sections[-1])
            return _filled_in(sections[-1], text=value) if is_for_text else value
        if any(_has("unknown", each) for each in sections) or any(
            _has("text", each) for each in sections[:-1]
        ):
            raise UnknownFormat
        if isinstance(value, int | float):
            return _number(Decimal(f"{value:.15g}"), sections)
        if isinstance(value, date | time | timedelta):
            return moment(value, sections[0])
        raise UnknownFormat
    except UnknownFormat:
        message = f"tablepack cannot tell how the format `{code}` shows {value}"
        hint = "choose a plain format with fixed decimals, or type it as text, as it should print"
        raise Unprintable(message, hint) from None


@lru_cache(maxsize=64)
def _sections(code: str) -> list[list[Token]]:
    """Split a format into its parts for positive numbers, negative ones, zero and text."""
    code = next((ours for system, ours in _SYSTEM_FORMATS.items() if re.fullmatch(system, code)), code)
    sections: list[list[Token]] = [[]]
    for match in _TOKEN.finditer("General" if code in ("", "@") else code):
        found = [(kind, text) for kind, text in match.groupdict().items() if text is not None]
        if match["end"]:
            sections.append([])
        for kind, text in found or [("unknown", match[0])]:
            if kind not in ("unprinted", "end"):
                sections[-1].append(("sign" if kind in ("quoted", "escaped", "currency") else kind, text))
    return sections


def _number(number: Decimal, sections: list[list[Token]]) -> str:
    numeric = [each for each in sections[:3] if not _has("text", each)]
    if not numeric or not number.is_finite() or any(_has("date", each) for each in numeric):
        raise UnknownFormat
    own = 1 if number < 0 and numeric[1:] else 2 if number == 0 and numeric[2:] else 0
    section, size = numeric[own], abs(number)
    kinds = [kind for kind, _ in section]
    places = [(kind, text) for kind, text in section if kind in ("digits", "general", "padding")]
    if places[1:] or kinds.count("percent") > kinds.count("digits") or (number and "padding" in kinds):
        raise UnknownFormat
    figure = ""
    if "digits" in kinds:
        figure = _digits(size * (100 if "percent" in kinds else 1), places[0][1])
    elif "general" in kinds and len(figure := f"{size.normalize():f}") > _GENERAL_WIDTH:
        raise UnknownFormat
    # Programs differ on the sign of a negative number that shows as nothing, or as zero.
    if number < 0 and (places or not own) and not re.search("[1-9]", figure):
        raise UnknownFormat
    text = _filled_in(section, digits=figure, general=figure, padding="", percent="%")
    return "-" * (number < 0 and not own) + text


def _filled_in(section: list[Token], **texts: str) -> str:
    """Write out a section, given the text for each kind of token that it may hold beside its signs."""
    texts["locale"] = ""
    if any(kind != "sign" and kind not in texts for kind, _ in section):
        raise UnknownFormat
    return "".join(texts.get(kind, text) for kind, text in section)


def _digits(size: Decimal, pattern: str) -> str:
    parts = _DIGITS.fullmatch(pattern)
    if not parts or size.adjusted() > 14 or len(fraction := parts["fraction"] or "") > 10:
        raise UnknownFormat
    rounded = size.scaleb(-3 * len(parts["thousands"])).quantize(Decimal(10) ** -len(fraction), ROUND_HALF_UP)
    before, _, after = f"{rounded:{',' * (',' in parts['whole'])}f}".partition(".")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    return before.lstrip("0").zfill(parts["whole"].count("0")) + (f".{after}" if after else "")


def _has(kind: str, section: list[Token]) -> bool:
    return any(each == kind for each, _ in section)
