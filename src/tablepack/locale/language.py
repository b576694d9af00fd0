"""What tablepack needs to know of a language: its own words in it, and how it counts and lists."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from tablepack.locale import letter_case
from tablepack.locale.own_words import Messages, message_key, own_words
from tablepack.locale.plurals import PluralRule, usual_rule
from tablepack.locale.tags import lineage, locale_for
from tablepack.wording import NUMBER_WORDS, listed, slug

BLANK = re.compile(r"%\(\w+\)[sd]")
"""A phrase has one of these for each value that is filled in."""
_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)


@dataclass(frozen=True)
class Language:
    code: str = "en-GB"
    messages: Messages = field(default_factory=dict, repr=False)
    """A game's own translations come before those that ship."""
    stated_rule: PluralRule | None = None
    """The game's PO file gives this, and lists its plural forms in this order."""
    rewordings: Mapping[str, str] = field(default_factory=dict, repr=False)
    """A game's wording file may give a phrase other words, and it is those that are translated."""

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
            for key, forms in self.messages.items()
            for source_heading, heading in zip(
                _HEADING.findall(key.rpartition("\x04")[2]), _HEADING.findall(forms[0]), strict=False
            )
        }

    def reworded(self, text: str, context: str | None = None) -> str:
        return self.rewordings.get(message_key(text, context), text)

    def gettext(self, text: str, context: str | None = None) -> str:
        text = self.reworded(text, context)
        forms = self.messages.get(message_key(text, context)) or self.messages.get(text)
        return (forms or own_words(self.base).get(text) or [text])[0]

    def ngettext(self, one: str, many: str, count: int, context: str | None = None) -> str:
        one, many = self.reworded(one, context), self.reworded(many, context)
        if forms := self.messages.get(message_key(one, context)) or self.messages.get(one):
            return self.noun(count, forms)
        if forms := own_words(self.base).get(one):
            return usual_rule(self.base).pick(count, forms, self.code)
        return one if count == 1 else many

    def say(self, text: str, **values: object) -> str:
        """Translate one of tablepack's own phrases, and fill in each `%(name)s`."""
        return with_blanks(self.gettext(text)) % values

    def say_count(self, one: str, many: str, number: int) -> str:
        """Translate one of tablepack's own phrases that has a plural, and fill in `%(num)s`."""
        return with_blanks(self.ngettext(one, many, number)) % {"num": number}

    @property
    def plural_rule(self) -> PluralRule:
        return self.stated_rule or usual_rule(self.code)

    def noun(self, count: float, forms: Sequence[str]) -> str:
        return self.plural_rule.pick(count, forms, self.code)

    def upper(self, text: str) -> str:
        return letter_case.upper(text, self.base)

    def lower(self, text: str) -> str:
        return letter_case.lower(text, self.base)

    def capital(self, text: str) -> str:
        return letter_case.capital(text, self.base)

    def number_in_words(self, number: int, form: str = "") -> str:
        """Spell a number up to twenty, as larger ones read better in digits. `form` is a gender."""
        if abs(number) < len(NUMBER_WORDS):
            if self.base == "en":
                return "minus " * (number < 0) + NUMBER_WORDS[abs(number)]
            if engine := _spelling(self.code):
                spelt = engine.format_number(number)
                return str(spelt.text_by_ruleset.get(f"spellout-cardinal-{form}", spelt.text))
        return str(number).replace("-", "−")

    @property
    def decimal_mark(self) -> str:
        return str(self._locale.number_symbols["latn"]["decimal"]) if self._locale else "."

    def number_in_digits(self, number: int) -> str:
        """Write a whole number with its thousands set apart."""
        if self._locale is None:
            return f"{number:,}"
        from babel.numbers import format_decimal

        # Babel would drop a separator that is an apostrophe, and the bundled fonts lack the narrow space.
        separator = self._locale.number_symbols["latn"]["group"].replace("'", "’").replace("\u202f", "\xa0")
        return format_decimal(number, self._locale.decimal_formats[None], "en").replace(",", separator)

    def joined(self, texts: Sequence[str], last: str = "and") -> str:
        if self._locale is None:
            return listed(texts, last)
        from babel.lists import format_list

        return format_list(texts, "or" if last == "or" else "standard", self._locale)

    @property
    def _locale(self) -> Any:
        """This is None for British English, which spares loading Babel, and for an unknown language."""
        return None if self.code in ("en", "en-GB") else locale_for(self.code)


ENGLISH = Language()


def with_blanks(phrase: str) -> str:
    """Make a phrase ready for `%`, so that a translator's own per cent sign stays one."""
    return re.sub(rf"%%|(?!{BLANK.pattern})%", "%%", phrase)


@cache
def _spelling(code: str) -> Any:
    from unicode_rbnf import RbnfEngine

    known = RbnfEngine.get_supported_languages()
    return next((RbnfEngine.for_language(name) for name in lineage(code) if name in known), None)
