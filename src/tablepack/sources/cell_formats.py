"""A workbook's cell as the spreadsheet shows it. openpyxl gives only its value and its format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal

_TOKEN = re.compile(
    r'(?P<literal>"[^"]*"|\\.|\[\$[^\]]*\])|(?P<unprinted>[_*].|\[(?:red|blue|green|black|color ?\d+)\])'
    r"|(?P<digits>[#0][#0,]*(?:\.[#0]*)?|general)|(?P<date>am/pm|y+|m+|d+|h+|s+|\[h+\])|(?P<sign>[^?e\[])",
    re.IGNORECASE,
)
_REGIONAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
"""These follow the reader's computer, so the file does not say how they looked."""
_EPOCH = datetime(1900, 1, 1)


class UnknownFormat(Exception):
    pass


def shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float | date | time | timedelta):
        return "" if value is None else str(value)
    sections = _REGIONAL_DATES.get(code, "General" if code == "@" else code).split(";")
    if not isinstance(value, int | float):
        return _moment(value, _tokens(sections[0]))
    own = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    tokens = _tokens(sections[own].replace("?", "") if own == 2 else sections[own])
    number = Decimal(f"{abs(value):.15g}") * (100 if ("sign", "%") in tokens else 1)
    if sum(kind in ("digits", "date") for kind, _ in tokens) > 1:
        raise UnknownFormat
    parts = (_digits(number, text) if kind == "digits" else text for kind, text in tokens)
    return "-" * (value < 0 and not own) + "".join(parts)


def _tokens(section: str) -> list[tuple[str, str]]:
    found = list(_TOKEN.finditer(section))
    if "".join(match[0] for match in found) != section:
        raise UnknownFormat
    # The second form is a currency, such as [$£-809].
    plain = re.compile(r'^"|"$|^\\|^\[\$|(-[\w-]*)?\]$')
    return [
        (str(match.lastgroup), plain.sub("", match[0]) if match["literal"] else match[0])
        for match in found
        if not match["unprinted"]
    ]


def _digits(number: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{number.normalize():f}"
    whole, _, fraction = pattern.partition(".")
    if whole.endswith(",") or number.adjusted() > 15:
        raise UnknownFormat
    rounded = number.quantize(Decimal(10) ** -len(fraction), ROUND_HALF_UP)
    before, _, after = f"{rounded:{',' * (',' in whole)}f}".partition(".")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    return before.lstrip("0").zfill(whole.count("0")) + (f".{after}" if after else "")


def _moment(value: date | time | timedelta, tokens: list[tuple[str, str]]) -> str:
    if isinstance(value, timedelta):
        at = _EPOCH + value
    else:
        at = datetime.combine(_EPOCH, value) if isinstance(value, time) else value  # type: ignore[assignment]
    codes = [text.lower() for kind, text in tokens if kind == "date"]
    hour = (at.hour - 1) % 12 + 1 if "am/pm" in codes else at.hour
    numbers = {
        "d": at.day,
        "m": at.month,
        "h": hour,
        "s": at.second,
        "[": (at - _EPOCH) // timedelta(hours=1),
    }
    names = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
    worded = []
    for before, code, after in zip(["", *codes], codes, [*codes[1:], ""], strict=False):
        if code not in names and (code[0] not in numbers or code.strip("[]")[2:]):
            raise UnknownFormat
        is_minutes = code[0] == "m" and ("h" in before or "s" in after)
        number = at.minute if is_minutes else numbers.get(code[0])
        worded.append(at.strftime(names[code]) if code in names else str(number).zfill(len(code.strip("[]"))))
    return "".join(worded.pop(0) if kind == "date" else text for kind, text in tokens)
