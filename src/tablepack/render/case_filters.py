"""Jinja's filters for letter case, made to follow the pack's language."""

import re
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from tablepack.locale.language import Language

_MARKUP = re.compile(r"(<[^>]*>|&#?\w+;)")
_WORD = re.compile(r"[^-\s({\[<]+")


def case_filters(language: Language) -> dict[str, Callable[[object], str]]:
    def title(text: str) -> str:
        return _WORD.sub(lambda word: language.capital(language.lower(word[0])), text)

    def capitalize(value: object) -> str:
        return _changed(language.capital, _changed(language.lower, value), only_first=True)

    changes = {"upper": language.upper, "lower": language.lower, "title": title}
    return {"capitalize": capitalize, **{name: partial(_changed, each) for name, each in changes.items()}}


def _changed(change: Callable[[str], str], value: object, only_first: bool = False) -> str:
    """Change a text, or the runs of words in some markup, whose tags and entities stay as they are."""
    if not isinstance(value, Markup):
        return change(str(value))
    parts = _MARKUP.split(str(value))
    for index in [each for each in range(0, len(parts), 2) if parts[each]][: 1 if only_first else None]:
        parts[index] = change(parts[index])
    return Markup("".join(parts))
