"""Reading a game's PO files, and holding each translation to what its source text refers to."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tablepack.diagnostics import Diagnostic, Position
from tablepack.locale.language import BLANK
from tablepack.locale.own_words import forms_of, message_key
from tablepack.locale.plurals import PluralRule, usual_rule
from tablepack.locale.tags import tag
from tablepack.sources.po_file import parse_po, stated_rule
from tablepack.sources.text import read_text
from tablepack.wording import listed
from tablepack.workspace import is_litter

LOCALES = "locales"
_REFERENCE = re.compile(r"(?<!\$)\$\{\s*([^{}|]*?)\s*[|}]")
_LINK_TARGET = re.compile(r"\]\([^)]*\)")


@dataclass(frozen=True)
class Translation:
    source: str
    context: str | None
    forms: Sequence[str]
    position: Position
    is_outdated: bool


@dataclass(frozen=True)
class Catalogue:
    """One PO file, less its empty and retired entries."""

    file: str
    text: str
    translator: str
    rule: PluralRule
    translations: Mapping[str, Translation]
    """`message_key` makes the keys."""
    faults: Sequence[Diagnostic]


def catalogue_files(folder: Path) -> dict[str, Path]:
    """Find the PO files in a game's own folder, by language."""
    return {tag(path.stem): path for path in sorted((folder / LOCALES).glob("*.po")) if not is_litter(path)}


def read_catalogue(path: Path, file: str) -> Catalogue:
    return _catalogue(read_text(path, file), file, tag(path.stem))


@lru_cache(maxsize=8)  # an edition reads its parent's too
def _catalogue(text: str, file: str, code: str) -> Catalogue:
    entries = parse_po(text, file)
    rule = stated_rule(entries, text, file, code) or usual_rule(code)
    lines, found, faults = text.split("\n"), dict[str, Translation](), []
    for entry in entries:
        if entry.obsolete or not entry.msgid or not all(forms := forms_of(entry)):
            continue
        below = range(max(entry.linenum - 1, 0), len(lines))
        position = Position(file, next((n + 1 for n in below if lines[n].startswith("msgstr")), 1))
        key = message_key(entry.msgid, entry.msgctxt)
        twin = found.get(key)
        if twin is None or twin.is_outdated:
            found[key] = Translation(entry.msgid, entry.msgctxt, forms, position, entry.fuzzy)
        elif twin.forms != forms and not entry.fuzzy:
            message = f"this text has another translation on line {twin.position.line}"
            hint = "keep one of the two, or name the place for this one in a `msgctxt`"
            faults.append(Diagnostic("bad-translation", message, position, hint))
        for message, hint in () if entry.fuzzy else _problems(entry.msgid, entry.msgid_plural, forms, rule):
            faults.append(Diagnostic("bad-translation", message, position, hint))
    return Catalogue(file, text, entries.metadata.get("Last-Translator", ""), rule, found, faults)


def _problems(source: str, plural: str, forms: Sequence[str], rule: PluralRule) -> Iterator[tuple[str, str]]:
    wanted = _marks(source)
    if plural and len(forms) < rule.everyday_forms:
        yield f"this needs {rule.everyday_forms} plural forms", "add a `msgstr[…]` for each that it lacks"
    for text in forms:
        marks = _marks(text)
        for verb, odd in (("loses", wanted - marks), ("adds", marks - wanted - _marks(plural))):
            if odd:
                hint = "keep just the references and link targets of the source"
                yield f"this translation {verb} {listed(f'`{mark}`' for mark in sorted(odd))}", hint
        for nouns in re.findall(r"\|\s*plural:([^|}]*)", text):
            if len(nouns.split(",")) < rule.everyday_forms:
                hint = "give them all, with commas between, as in `plural:Frage,Fragen`"
                yield f"`plural:{nouns}` needs {rule.everyday_forms} forms in this language", hint


def _marks(text: str) -> set[str]:
    references = (f"${{{name}}}" for name in _REFERENCE.findall(text))
    return {*references, *_LINK_TARGET.findall(text), *BLANK.findall(text)}
