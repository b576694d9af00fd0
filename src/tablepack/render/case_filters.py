"""Jinja's filters for letter case, made to follow the pack's language."""

import re
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from tablepack.locale.language import Language

_MARKUP = re.compile(r"(<[^>]*>|&#?\w+;)")
_WORD = re.compile(r"[^-\s({\[<]+")


def case_filters(language: Language) -> dict[str, Callable[[object], str]]:
    def sentence(text: str) -> str:
        return language.capital(language.lower(text))

    def title(text: str) -> str:
        return _WORD.sub(lambda word: sentence(word[0]), text)

    in_parts = {"upper": language.upper, "lower": language.lower, "title": title}
    return {name: partial(_changed, change) for name, change in in_parts.items()} | {
        "capitalize": lambda value: value.capitalize() if isinstance(value, Markup) else sentence(str(value))
    }


def _changed(change: Callable[[str], str], value: object) -> str:
    """Change a text, or the words in some markup, whose tags and entities stay as they are."""
    if not isinstance(value, Markup):
        return change(str(value))
    return Markup(
        "".join(part if n % 2 else change(part) for n, part in enumerate(_MARKUP.split(str(value))))
    )
