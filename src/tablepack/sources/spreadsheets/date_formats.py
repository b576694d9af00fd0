"""A date, a time or a length of time, as one section of a number format shows it."""

import re
from datetime import date, datetime, time, timedelta

Token = tuple[str, str]
"""The kind of one piece of a format, and its text."""

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_ENGLISH = re.compile(r"(?i)[\da-f]{0,2}09|en-[a-z]+")
_SYSTEM_LONG_DATE = ("f800", "x-sysdate")
_SURE_ORDER = re.compile(r"[dmy]*((hm?s?a?|s)([dy][dmy]*)?|hms?a?m[dy]*)?|\[m?s?")
"""The first letters of the codes, in the orders where programs agree on which `m` is the month."""
_FIRST_SURE_DAY = datetime(1900, 3, 1)
"""Excel counts a 29 February 1900, and other programs do not."""


class UnknownFormat(Exception):
    pass


def moment(value: date | time | timedelta, section: list[Token]) -> str:
    if isinstance(value, time):
        value = datetime.combine(date.min, value) - datetime.min
    elif isinstance(value, date) and not isinstance(value, datetime):
        value = datetime.combine(value, time())
    # Some programs round a part of a second, and others drop it.
    readings = {_written(at, section) for at in (value, value + timedelta(milliseconds=500))}
    if len(readings) > 1:
        raise UnknownFormat
    return readings.pop()


def _written(value: datetime | timedelta, section: list[Token]) -> str:
    codes = [text.lower() for kind, text in section if kind == "date"]
    locales = [text.lower() for kind, text in section if kind == "locale"]
    if not codes or any(kind not in ("date", "locale", "sign", "point") for kind, _ in section):
        raise UnknownFormat
    if not _SURE_ORDER.fullmatch("".join(code[0] for code in codes)):
        raise UnknownFormat
    parts = _clock(value, codes) | (_calendar(value) if isinstance(value, datetime) else {})
    written = []
    for before, code, after in zip(["", *codes], codes, [*codes[1:], ""], strict=False):
        is_minutes = code in ("m", "mm") and ("h" in before or "s" in after)
        written.append(parts.get(code.replace("m", "n") if is_minutes else code, ""))
    has_words = any(map(str.isalpha, written))
    if "" in written or any(each in _SYSTEM_LONG_DATE for each in locales):
        raise UnknownFormat
    if has_words and not all(map(_ENGLISH.fullmatch, locales)):
        raise UnknownFormat
    return "".join(written.pop(0) if kind == "date" else text for kind, text in section if kind != "locale")


def _clock(value: datetime | timedelta, codes: list[str]) -> dict[str, str]:
    """Give the text of each code for a time. `n` stands for minutes, since `m` is also the month."""
    since = value - datetime(1900, 1, 1) if isinstance(value, datetime) else value
    if (seconds := since // timedelta(seconds=1)) < 0:
        raise UnknownFormat
    hour = seconds // 3600 % 24
    numbers = {
        "h": (hour - 1) % 12 + 1 if "am/pm" in codes else hour,
        "n": seconds // 60 % 60,
        "s": seconds % 60,
    }
    parts = _padded(numbers) | {"am/pm": "AM" if hour < 12 else "PM"}
    if isinstance(value, timedelta) and "am/pm" not in codes:
        elapsed = _padded({"h": seconds // 3600, "m": seconds // 60, "s": seconds})
        parts |= {f"[{code}]": text for code, text in elapsed.items()}
    return parts


def _calendar(day: datetime) -> dict[str, str]:
    if day < _FIRST_SURE_DAY:
        return {}
    month, weekday = _MONTHS.split()[day.month - 1], _DAYS.split()[day.weekday()]
    names = {"mmm": month[:3], "mmmm": month, "ddd": weekday[:3], "dddd": weekday}
    return _padded({"d": day.day, "m": day.month}) | names | {"yy": f"{day:%y}", "yyyy": str(day.year)}


def _padded(numbers: dict[str, int]) -> dict[str, str]:
    return {code * width: str(number).zfill(width) for code, number in numbers.items() for width in (1, 2)}
