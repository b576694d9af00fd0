"""Giving some texts new translations in a PO file. Only their own entries are written again."""

import re
from collections.abc import Mapping, Sequence

import polib

from tablepack.authoring.review.texts import Words
from tablepack.authoring.translating.update import entry_for, metadata_for
from tablepack.locale.language import Language
from tablepack.locale.own_words import message_key
from tablepack.model.game import Game
from tablepack.sources.po_file import parse_po

_TRANSLATION = re.compile(r'(?m)(?:^[ \t]*msgstr.*\n(?:[ \t]*".*\n)*)+')
_FUZZY = re.compile(r"(?m)^#, *fuzzy *\n|(?<=^#,) *fuzzy,|(?<=\w), *fuzzy$|^#\|.*\n")


def with_translations(text: str, game: Game, language: Language, edits: Mapping[Words, str]) -> str:
    if not text:
        (empty := polib.POFile()).metadata = metadata_for(game, language.code, language.plural_rule, {})
        text = str(empty)
    by_key: dict[str, list[Words]] = {}
    for words in edits:
        by_key.setdefault(words.key or "", []).append(words)
    entries = {key: _entry(key, own, edits, language) for key, own in by_key.items()}
    lines, written = f"{text.removesuffix(chr(10))}\n".split("\n"), set()
    for old in reversed([each for each in parse_po(text, "") if not each.obsolete]):
        if (key := message_key(old.msgid, old.msgctxt)) in entries:
            start = max(old.linenum - 1, 0)
            lines[start:] = _retranslated("\n".join(lines[start:]), entries[key]).split("\n")
            written.add(key)
    return "\n".join(lines) + "".join(f"\n{entry}" for key, entry in entries.items() if key not in written)


def _entry(key: str, own: Sequence[Words], edits: Mapping[Words, str], language: Language) -> polib.POEntry:
    entry, forms = (
        entry_for(key, [each.passage for each in own], (), language.plural_rule),
        list(own[0].forms),
    )
    for words in own:
        forms[words.form] = edits[words]
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        entry.msgstr = forms[0]
    return entry


def _retranslated(rest: str, entry: polib.POEntry) -> str:
    """`rest` starts with an entry. A reviewer has now read it, so it is no longer marked for review."""
    old, new = next(_TRANSLATION.finditer(rest)), next(_TRANSLATION.finditer(str(entry)))
    comments, word, source = rest[: old.start()].partition("\nmsg")
    return _FUZZY.sub("", f"{comments}{word[:1]}") + word[1:] + source + new[0] + rest[old.end() :]
