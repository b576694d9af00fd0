"""A table of a list in the game's data, with empty rows to write in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.layouts.fields import Fields, as_name, texts_of
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.borrowed import items_of
from tablepack.wording import suggest


@dataclass(frozen=True)
class Column:
    title: str
    field: str = ""
    width: int = 0


@dataclass(frozen=True)
class Row:
    cells: Sequence[Sequence[str]]
    """A field that holds a list gives its cell several texts."""
    is_picked: bool


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Row]
    blank_rows: int
    row_height: int

    @property
    def is_form(self) -> bool:
        """A table with room to write in is ruled into boxes."""
        return bool(self.blank_rows) or not all(each.field for each in self.columns)


def table(brief: Brief, given: Fields) -> Table:
    found = items_of(brief.scope.lookup(given.name("from"))) if "from" in given else []
    records = [Fields(each, brief.scope, (*given.path, "from")) for each in found]
    fields = list(dict.fromkeys(key for each in records for key in each.record))
    columns = [Column(c.need("title"), c.name("field"), c.number("width")) for c in given.records("columns")]
    shown = [each for each in fields if each not in ("id", "only")]
    columns = columns or [
        Column(brief.language.gettext(brief.language.capital(each.replace("_", " "))), each) for each in shown
    ]
    for field in [*(each.field for each in columns), *given.get("pick", ())] if records else ():
        # Asking the record itself reports a secret, which the list of fields leaves out.
        if field and field not in records[0].record and field not in fields:
            message, hint = f"there is no `{field[:60]}` here", suggest(field, fields)
            raise ContentError(Diagnostic("wrong-choice", message, given.position(), hint))
    wanted = given.get("pick", brief.resolved.variant)
    rows = [Row([_cell(brief, each, c.field) for c in columns], _agrees(each, wanted)) for each in records]
    return Table(columns, rows, given.number("blank_rows"), given.number("row_height", 11))


def _agrees(record: Fields, wanted: Mapping[str, Any]) -> bool:
    shared = [field for field in wanted if field in record]
    return bool(shared) and all(as_name(record.get(field)) == as_name(wanted[field]) for field in shared)


def _cell(brief: Brief, record: Fields, field: str) -> list[str]:
    values = texts_of(record.get(field, []))
    if any(isinstance(each, Mapping | list) for each in values):
        message = f"`{field}` holds more than a table's cell can print"
        hint = "give the table `columns` that leave it out, or print it in a table of its own"
        raise ContentError(Diagnostic("wrong-type", message, record.position(field), hint))
    say = brief.language.say
    return [
        (say("Yes") if each else say("No")) if isinstance(each, bool) else each
        for each in values
        if each is not None
    ]
