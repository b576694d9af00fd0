"""Which form of a noun goes with a number, by the rule in a PO file's `Plural-Forms`."""

import gettext
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from tablepack.locale.tags import locale_for

_HEADER = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=(.+?)[;\s]*")
_EVERYDAY_NUMBERS = range(200)


@dataclass(frozen=True)
class PluralRule:
    forms: int
    expression: str
    """The rule as gettext writes it, in C."""

    @classmethod
    def read(cls, header: str) -> "PluralRule | None":
        """Read a `Plural-Forms`, or give None if it is not a rule that picks one of its own forms."""
        if found := _HEADER.fullmatch(header):
            rule = cls(int(found[1]), found[2].strip())
            try:
                return rule if set(rule.everyday) <= set(range(rule.forms)) else None
            except (ValueError, ArithmeticError):
                return None
        return None

    @property
    def header(self) -> str:
        return f"nplurals={self.forms}; plural={self.expression};"

    @cached_property
    def everyday(self) -> list[int]:
        """The form that each small whole number takes."""
        return list(map(_compiled(self.expression), _EVERYDAY_NUMBERS))

    @cached_property
    def everyday_forms(self) -> int:
        """How many forms a noun needs. French has one more, but only for millions."""
        return len(set(self.everyday))

    def pick(self, count: float, forms: Sequence[str], code: str) -> str:
        """Pick the form for a number. The last serves for any that are missing."""
        index = _compiled(self.expression)(int(count)) if count == int(count) else self._fraction(count, code)
        return forms[min(index, len(forms) - 1)]

    def _fraction(self, count: float, code: str) -> int:
        """A gettext rule takes only whole numbers, so Unicode says which of them a fraction goes with."""
        if locale := locale_for(code):
            for number, index in enumerate(self.everyday):
                if locale.plural_form(number) == locale.plural_form(count):
                    return index
        return max(set(range(self.forms)) - set(self.everyday), default=self.forms - 1)


@cache
def usual_rule(code: str) -> PluralRule:
    """Give the rule that gettext uses for a language where no file says otherwise."""
    if code.partition("-")[0] == "en" or (locale := locale_for(code)) is None:
        return PluralRule(2, "(n != 1)")
    from babel.messages.plurals import get_plural

    return PluralRule(get_plural(locale).num_plurals, get_plural(locale).plural_expr)


@cache
def _compiled(expression: str) -> Callable[[int], int]:
    return gettext.c2py(expression)
