"""An exhibit of an invoice. Its sums are worked out, and are wrong only where the writer asks for that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.evidence import Frame, exhibit_layout, frame
from tablepack.locale.money import Money, currencies
from tablepack.model.document import Text
from tablepack.wording import suggest

_MOST = 10**12


@dataclass(frozen=True)
class Line:
    text: str
    quantity: str
    price: str
    amount: str
    note: str


@dataclass(frozen=True)
class Invoice:
    frame: Frame
    supplier: str
    address: str
    customer: str
    details: Sequence[tuple[str, str]]
    has_quantities: bool
    lines: Sequence[Line]
    sums: Sequence[tuple[str, str, str]]
    """Each has a title, a rate if it is a tax, and an amount."""
    total: str
    payment: str
    stamp: str


def _page(brief: Brief) -> Invoice:
    source, say, money = brief.source, brief.language.say, _money(brief)
    records, tax = source.records("lines"), source.part("tax")
    amounts = [money.rounded(_amount(each)) for each in records]
    subtotal = sum(amounts, Decimal())
    taxed = money.rounded(subtotal * tax.decimal("percent") / 100)
    total, notes = _total(brief, subtotal + taxed, money)
    labels = {
        "number": say("Invoice number"),
        "date": say("Date"),
        "reference": say("Your reference"),
        "due": say("Payment due"),
    }
    lines = [
        Line(
            each.need("text"),
            money.quantity(each.decimal("quantity", 1)),
            money.amount(each.decimal("price")),
            money.amount(amount),
            each.text("note"),
        )
        for each, amount in zip(records, amounts, strict=True)
    ]
    sums = [
        (say("Subtotal"), "", money.amount(subtotal)),
        (tax.text("title"), money.percent(tax.decimal("percent")), money.amount(taxed)),
    ]
    supplier, _, address = source.need("from").strip().partition("\n")
    return Invoice(
        frame(brief, "banknote", records, notes),
        supplier=Text(supplier, (*source.path, "from")),
        address=Text(address, (*source.path, "from")),
        customer=source.need("to"),
        details=[(label, source.text(field)) for field, label in labels.items() if field in source],
        has_quantities=any("quantity" in each for each in records),
        lines=lines,
        sums=sums if "tax" in source else [],
        total=money.amount(total),
        payment=source.text("payment"),
        stamp=source.text("stamp"),
    )


def _amount(line: Fields) -> Decimal:
    if abs(amount := line.decimal("quantity", 1) * line.decimal("price")) > _MOST:
        raise _refusal(line, "price", f"this line comes to more than {_MOST:,}", "look for a slip", "limit")
    return amount


def _money(brief: Brief) -> Money:
    if (code := brief.source.name("currency")) not in currencies():
        hint = suggest(code, ["GBP", "EUR", "USD", *sorted(currencies())])
        raise _refusal(brief.source, "currency", f"there is no currency `{code[:40]}`", hint, "wrong-choice")
    return Money(code, brief.language.code)


def _total(brief: Brief, true: Decimal, money: Money) -> tuple[Decimal, list[str]]:
    """Give the total to print, and for the facilitator a note if it is not the true one."""
    source = brief.source
    if "total" in source and source.decimal("total") != true:
        message = f"the invoice comes to {true}, not {source.decimal('total')}"
        hint = "mend a line or the total; to misprint it on purpose, use `wrong_total`"
        raise _refusal(source, "total", message, hint)
    if "wrong_total" not in source:
        return true, []
    if source.decimal("wrong_total") == true:
        raise _refusal(source, "wrong_total", f"the invoice does come to {true}", "give another amount")
    note = brief.language.say("The total is wrong. It should be %(amount)s.", amount=money.amount(true))
    return source.decimal("wrong_total"), [note] if brief.component.audience == "facilitator" else []


def _refusal(source: Fields, key: str, message: str, hint: str, code: str = "bad-value") -> ContentError:
    return ContentError(Diagnostic(code, message, source.position(key), hint))


def _check(brief: Brief) -> Iterator[Diagnostic]:
    _page(brief)
    yield from ()


LAYOUT = exhibit_layout("invoice", _page, larger=(14, 12, 11), check=_check)
