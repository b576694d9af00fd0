"""Counting each table once. Where two files may or may not be one table, both are refused."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from tablepack.diagnostics import Faults
from tablepack.locale.language import Language
from tablepack.publish.report.reading.joining import joined
from tablepack.publish.report.reading.saved_data import unusable
from tablepack.publish.report.records import TableRecord
from tablepack.wording import letters_of, slug

_NAME_THEM = (
    "name the table in each file: the same name if they are one table's log and form, and different names "
    "if they are two tables. A form has the field Table, and a log has `table` near its top"
)


def each_once(records: Sequence[TableRecord]) -> list[TableRecord]:
    faults, logs = Faults(), dict[str, TableRecord]()
    for record in records:
        if record.log:
            with faults.gathering():
                logs[record.log.id] = _later(logs.get(record.log.id, record), record)
    tables, forms = list(logs.values()), list[TableRecord]()
    for form in _without_copies([each for each in records if not each.log]):
        matches = [at for at, log in enumerate(tables) if len(log.files) == 1 and _is_same(log, form)]
        with faults.gathering():
            if len(matches) == 1:
                tables[matches[0]] = joined(tables[matches[0]], form)
            else:
                forms.append(form)
    doubts: dict[str, tuple[str, str]] = {}
    for first, second in combinations([*tables, *forms], 2):
        if not _are_two(first, second):
            doubts.setdefault(second.files[0], _doubt(first, second))
    for file, (message, hint) in doubts.items():
        faults.add(*unusable(file, message, hint).diagnostics)
    faults.raise_any()
    return [*tables, *forms]


def _later(first: TableRecord, second: TableRecord) -> TableRecord:
    assert first.log and second.log
    if first.log.saved == second.log.saved and replace(first, files=()) != replace(second, files=()):
        message = f"this and {first.files[0]} are one game, saved at one time, and yet they differ"
        raise unusable(second.files[0], message, "leave one out")
    return second if second.log.saved > first.log.saved else first


def _without_copies(forms: Sequence[TableRecord]) -> Iterator[TableRecord]:
    """Two tables could tick the same boxes, but would not also have the same name or the same words."""
    seen = []
    for form in forms:
        if (answers := replace(form, files=())) not in seen or not (form.name or _words(form)):
            seen.append(answers)
            yield form


def _is_same(first: TableRecord, second: TableRecord) -> bool:
    here, there = first.occasion, second.occasion
    pairs = [(slug(here.name), slug(there.name)), (slug(here.date), slug(there.date))]
    if any(one and other and one != other for one, other in pairs):
        return False
    if first.name and second.name:
        return _label(first) == _label(second)
    return len(_names(first)) > 1 and _names(first) == _names(second)


def _are_two(first: TableRecord, second: TableRecord) -> bool:
    if first.name and second.name and _label(first) != _label(second):
        return True
    if _is_same(first, second):
        return False
    if (first.log and second.log) or first.played != second.played:
        return True
    mine, theirs = ({part for name in _names(each) for part in name.split("-")} for each in (first, second))
    if not first.log and not second.log and (_words(first) and _words(second)):
        return not _words(first) & _words(second)  # so neither is an earlier copy of the other
    return bool(mine and theirs) and not mine & theirs


def _doubt(first: TableRecord, second: TableRecord) -> tuple[str, str]:
    others = " and ".join(first.files)
    if _is_same(first, second):
        message = f"this and {others} are different records of one table" + f", “{first.name}”" * bool(
            first.name
        )
        return message, "leave one out; or, if they are two tables, give each a name of its own"
    return f"nothing says whether this and {others} are one table or two", _NAME_THEM


def _label(table: TableRecord) -> str:
    """`2` and `Table 2` are one name."""
    name = table.name
    if re.fullmatch("[0-9]+", name):
        name = Language(table.played.language).say("Table %(number)s", number=name)
    return letters_of(name) or name


def _names(table: TableRecord) -> set[str]:
    return {slug(person.name) for person in table.people} - {""}


def _words(table: TableRecord) -> set[str]:
    texts = [*table.strengths, *table.gaps, *(each.text for each in table.actions)]
    return _names(table) | {slug(each) for each in (*texts, *(a.text for a in table.accounts))} - {""}
