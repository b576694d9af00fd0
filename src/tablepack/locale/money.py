"""Sums of money, as a language writes them. Babel is imported late, as few games need it."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Any

from tablepack.locale.tags import locale_for

_PRINTABLE = str.maketrans({"\u202f": "\xa0", "-": "−"})
"""The bundled fonts lack the narrow space."""


@cache
def currencies() -> set[str]:
    from babel.numbers import list_currencies

    return list_currencies()


@dataclass(frozen=True)
class Money:
    currency: str
    language: str

    def rounded(self, amount: Decimal) -> Decimal:
        """Round to the currency's smallest coin, with a half going up."""
        from babel.numbers import get_currency_precision

        return amount.quantize(Decimal(10) ** -get_currency_precision(self.currency), ROUND_HALF_UP)

    def amount(self, amount: Decimal) -> str:
        """A price keeps any fraction of the smallest coin."""
        from babel.numbers import format_currency

        written = format_currency(amount, self.currency, locale=self._locale, decimal_quantization=False)
        return written.translate(_PRINTABLE)

    def quantity(self, quantity: Decimal) -> str:
        from babel.numbers import format_decimal

        return format_decimal(quantity, locale=self._locale, decimal_quantization=False).translate(_PRINTABLE)

    def percent(self, rate: Decimal) -> str:
        from babel.numbers import format_percent

        written = format_percent(rate / 100, locale=self._locale, decimal_quantization=False)
        return written.translate(_PRINTABLE)

    @property
    def _locale(self) -> Any:
        return locale_for(self.language) or "en_GB"
