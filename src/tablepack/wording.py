"""Small ways of putting things into words."""

import re
import unicodedata
from collections.abc import Iterable

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_NOT_LETTERS = re.compile(r"[\W_]+")


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def suggest(wrong: object, choices: Iterable[object]) -> str:
    """A hint that names the nearest choice, or else lists them."""
    from difflib import get_close_matches  # here, as only a fault needs it

    names = [str(choice) for choice in choices]
    by_folded = {name.casefold(): name for name in names}
    if close := get_close_matches(str(wrong).casefold()[:100], by_folded, n=1):
        return f"did you mean `{by_folded[close[0]]}`?"
    if not names:
        return "there is nothing to choose from here"
    return "choose from " + ", ".join(f"`{name}`" for name in names[:20]) + (", …" if names[20:] else "")


def written(text: str) -> str:
    """Give a designer's text as it was before translation. Compare these words, never the printed ones."""
    return getattr(text, "written", text)


def titled(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.casefold()))


def letters_of(text: str) -> str:
    """Give a text's letters and digits in a form that no change of case, accent or line break alters."""
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text).upper().casefold())


def one_line(text: str) -> str:
    return " ".join(text.split())


def clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02d}"
