"""Reading a game's PO files, and holding each translation to what its source text refers to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.locale.language import Language, forms_of, tag
from tablepack.sources.text import read_text
from tablepack.wording import listed
from tablepack.workspace import is_litter

LOCALES = "locales"
_REFERENCE = re.compile(r"(?<!\$)\$\{\s*([^{}|]*?)\s*[|}]")
_LINE = re.compile(r'\s*(#.*|(msg\S+\s+)?"(\\.|[^"\\])*")?\s*')
_KEPT = re.compile(r"\]\([^)]*\)|%\(\w+\)[sd]")
"""A link's target, or a blank in one of tablepack's own phrases."""


@dataclass(frozen=True)
class Translation:
    forms: Sequence[str]
    position: Position
    is_outdated: bool


def catalogue_files(folder: Path) -> dict[str, Path]:
    """A game's own, by language."""
    return {tag(path.stem): path for path in sorted((folder / LOCALES).glob("*.po")) if not is_litter(path)}


def parse_po(path: Path, file: str) -> tuple[Any, str]:
    """polib's file, and its text."""
    return _parsed(text := read_text(path, file), file), text


def _parsed(text: str, file: str) -> Any:
    import polib

    # polib would take a line with no closing mark, and lose its last letter.
    line = next((n for n, each in enumerate(text.split("\n"), 1) if not _LINE.fullmatch(each)), None)
    if line is None:
        try:
            return polib.pofile(text)
        except (OSError, ValueError, LookupError) as error:
            line = int(found[1]) if (found := re.search(r"line (\d+)", str(error))) else 1
    hint = 'each text goes in "double quotes", with \\" for a quotation mark inside it'
    raise ContentError(
        Diagnostic("bad-translation", "this is not a valid PO file", Position(file, line), hint)
    )


def read_catalogue(path: Path, file: str, code: str) -> tuple[dict[str, Translation], list[Diagnostic]]:
    return _catalogue(read_text(path, file), file, code)


@lru_cache(maxsize=8)  # an edition reads its parent's too
def _catalogue(text: str, file: str, code: str) -> tuple[dict[str, Translation], list[Diagnostic]]:
    entries, language = _parsed(text, file), Language(code)
    lines, found, faults = text.split("\n"), dict[str, Translation](), []
    for entry in entries:
        if not entry.obsolete and all(forms := forms_of(entry)):
            below = range(max(entry.linenum - 1, 0), len(lines))
            position = Position(file, next((n + 1 for n in below if lines[n].startswith("msgstr")), 1))
            if entry.msgid in found and found[entry.msgid].forms != forms:
                message = f"this text has another translation on line {found[entry.msgid].position.line}"
                faults.append(Diagnostic("bad-translation", message, position, "keep one of the two"))
            found[entry.msgid] = Translation(forms, position, entry.fuzzy)
            for message, hint in () if entry.fuzzy else _problems(entry.msgid, forms, language):
                faults.append(Diagnostic("bad-translation", message, position, hint))
    return found, faults


def _problems(source: str, forms: Sequence[str], language: Language) -> Iterator[tuple[str, str]]:
    wanted = _marks(source)
    for text in forms:
        for verb, marks in (("loses", wanted - _marks(text)), ("adds", _marks(text) - wanted)):
            if marks:
                named = listed(f"`{mark}`" for mark in sorted(marks))
                yield (
                    f"this translation {verb} {named}",
                    "keep just the references and link targets of the source",
                )
        for nouns in re.findall(r"\|\s*plural:([^|}]*)", text):
            if len(nouns.split(",")) < language.everyday_forms:
                hint = "give them all, with commas between, as in `plural:Frage,Fragen`"
                yield f"`plural:{nouns}` needs {language.everyday_forms} forms in this language", hint


def _marks(text: str) -> set[str]:
    return {f"${{{name}}}" for name in _REFERENCE.findall(text)} | set(_KEPT.findall(text))
