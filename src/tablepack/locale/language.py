"""What tablepack needs to know of a language: its own words in it, and how it counts and lists."""

import gettext
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from tablepack.wording import NUMBER_WORDS, listed, slug

OWN_WORDS = Path(__file__).parent / "words"
"""A PO file for each language that tablepack's own words ship in."""
_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)

Messages = Mapping[str, Sequence[str]]
"""Each source text with its translation, or one for each plural form."""


@dataclass(frozen=True)
class Language:
    code: str = "en-GB"
    messages: Messages = field(default_factory=dict, repr=False)
    """A game's own translations, which come before those that ship."""

    @cached_property
    def base(self) -> str:
        return self.code.partition("-")[0].lower()

    @property
    def is_translated(self) -> bool:
        """Whether any of what prints, if only tablepack's own words, was written in another language."""
        return self.base != "en" or bool(self.messages)

    @cached_property
    def growth(self) -> float:
        """How many times as long the game's translations are as their source texts."""
        return sum(len(forms[0]) for forms in self.messages.values()) / max(sum(map(len, self.messages)), 1)

    @cached_property
    def anchors(self) -> Mapping[str, str]:
        """Links keep their targets, so each translated Markdown heading answers to the name of its source."""
        return {
            slug(heading): slug(source_heading)
            for source, forms in self.messages.items()
            for source_heading, heading in zip(*map(_HEADING.findall, (source, forms[0])), strict=False)
        }

    @property
    def lacking_phrases(self) -> list[tuple[str, str]]:
        """Those of tablepack's that a game's PO file must supply, each with any plural."""
        if self.base == "en" or own_words(self.base):
            return []
        # Every file that ships lists them all.
        return [(each.msgid, each.msgid_plural) for each in _entries(min(OWN_WORDS.glob("*.po")))]

    def gettext(self, text: str) -> str:
        return self._forms(text)[0] if self._forms(text) else text

    def ngettext(self, one: str, many: str, count: int) -> str:
        return self.noun(count, self._forms(one)) if self._forms(one) else one if count == 1 else many

    def say(self, text: str, **values: object) -> str:
        """One of tablepack's own phrases, with each `%(name)s` filled in."""
        return with_blanks(self.gettext(text)) % values

    def noun(self, count: float, forms: Sequence[str]) -> str:
        """`forms` are in gettext's order. The last serves for any that are missing, and for fractions."""
        index = _plural_rule(self.base)[1](int(count)) if count == int(count) else len(forms)
        return forms[min(index, len(forms) - 1)]

    @property
    def plural_forms(self) -> int:
        return _plural_rule(self.base)[0]

    @property
    def everyday_forms(self) -> int:
        """French and Spanish have a third plural form, but only for millions."""
        return len(set(map(_plural_rule(self.base)[1], range(200))))

    def number_in_words(self, number: int, form: str = "") -> str:
        """Up to twenty; larger numbers read better in digits. `form` is a gender, such as `feminine`."""
        if abs(number) >= len(NUMBER_WORDS):
            return str(number).replace("-", "−")
        if self.base == "en":
            return "minus " * (number < 0) + NUMBER_WORDS[abs(number)]
        if (engine := _spelling(self.base)) is None:
            return str(number).replace("-", "−")
        spelt = engine.format_number(number)
        return str(spelt.text_by_ruleset.get(f"spellout-cardinal-{form}", spelt.text))

    @property
    def decimal_mark(self) -> str:
        from babel import localedata, numbers

        return numbers.get_decimal_symbol(self.base) if localedata.exists(self.base) else "."

    def number_in_digits(self, number: int) -> str:
        """With its thousands set apart."""
        if self.base != "en":
            from babel import localedata
            from babel.numbers import format_decimal

            if localedata.exists(self.base):
                # The bundled fonts lack the narrow space.
                return format_decimal(number, locale=self.base).replace("\u202f", "\xa0")
        return f"{number:,}"

    def joined(self, texts: Sequence[str], last: str = "and") -> str:
        if self.base != "en":
            from babel import localedata
            from babel.lists import format_list

            if localedata.exists(self.base):
                return format_list(texts, "or" if last == "or" else "standard", self.base)
        return listed(texts, last)

    def _forms(self, text: str) -> Sequence[str]:
        return self.messages.get(text) or own_words(self.base).get(text, ())


ENGLISH = Language()


@cache
def own_words(base: str) -> Messages:
    path = OWN_WORDS / f"{base}.po"
    return {entry.msgid: forms_of(entry) for entry in _entries(path)} if path.is_file() else {}


def _entries(path: Path) -> Any:
    import polib

    return polib.pofile(str(path), encoding="utf-8")


def with_blanks(phrase: str) -> str:
    """Ready for `%`: a translator's own per cent sign stays one."""
    return re.sub(r"%%|%(?!\(\w+\)[sd])", "%%", phrase)


def forms_of(entry: Any) -> list[str]:
    """Of a PO entry."""
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def plural_header(base: str) -> str:
    from babel import localedata
    from babel.messages.plurals import get_plural

    return get_plural(base if localedata.exists(base) else "en").plural_forms


@cache
def _plural_rule(base: str) -> tuple[int, Callable[[int], int]]:
    if base == "en":  # which spares loading Babel
        return 2, lambda count: count != 1
    count, _, rule = plural_header(base).removeprefix("nplurals=").partition("; plural=")
    return int(count), gettext.c2py(rule.rstrip(";"))


@cache
def _spelling(base: str) -> Any:
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(base) if base in RbnfEngine.get_supported_languages() else None


def tag(typed: str) -> str:
    """`pt_br` as `pt-BR`."""
    base, *rest = re.split("[-_]", typed.strip())
    return "-".join([base.lower(), *(part.upper() if len(part) == 2 else part.title() for part in rest)])
