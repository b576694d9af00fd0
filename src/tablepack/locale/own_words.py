"""tablepack's own phrases, in the languages that they ship in."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

OWN_WORDS = Path(__file__).parent / "words"
"""This folder has a PO file for each language."""

Messages = Mapping[str, Sequence[str]]
"""Each source text has its translation, or one for each plural form. `message_key` makes the keys."""


def message_key(text: str, context: str | None) -> str:
    """Join a text to its `msgctxt`, as gettext does."""
    return f"{context}\x04{text}" if context else text


def forms_of(entry: Any) -> list[str]:
    """List a PO entry's translation, or its plural forms."""
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


@cache
def own_words(base: str) -> Messages:
    path = OWN_WORDS / f"{base}.po"
    return {entry.msgid: forms_of(entry) for entry in _entries(path)} if path.is_file() else {}


@cache
def own_phrases() -> Mapping[str, str]:
    """List each phrase in English, with its plural if it has one. Every file that ships has them all."""
    return {entry.msgid: entry.msgid_plural for entry in _entries(min(OWN_WORDS.glob("*.po")))}


@cache
def _entries(path: Path) -> Any:
    import polib

    return polib.pofile(str(path), encoding="utf-8")
