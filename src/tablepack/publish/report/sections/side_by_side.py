"""Lining tables up: which of them share a page, and which of their decisions share a row."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from math import ceil
from string import ascii_lowercase
from typing import TypeVar

from tablepack.locale.language import Language
from tablepack.publish.report.blocks import Cell, Column, Table
from tablepack.publish.report.records import Answer, Decision, TableRecord, Track
from tablepack.wording import letters_of

Item = TypeVar("Item")

ABREAST = 4
"""This many tables fit across a page, and can be told apart as lines on a chart."""


@dataclass(frozen=True)
class Row:
    key: object
    by_table: dict[str, Decision] = field(default_factory=dict)

    @property
    def first(self) -> Decision:
        return next(iter(self.by_table.values()))


def in_groups(items: Sequence[Item], most: int = ABREAST) -> list[Sequence[Item]]:
    """Split items into as few groups as can be, and as even as can be."""
    groups = ceil(len(items) / most)
    return [items[ceil(len(items) * n / groups) : ceil(len(items) * (n + 1) / groups)] for n in range(groups)]


def answers_abreast(heading: str, by_table: Mapping[str, Sequence[Answer]]) -> Iterator[Table]:
    """Set out what was written on the tables' forms, less any question or table with no answer."""
    for names in in_groups([name for name, own in by_table.items() if any(each.text for each in own)], 3):
        texts: dict[tuple[str, int], dict[str, str]] = {}
        for name in names:
            seen: Counter[str] = Counter()  # two moments may have one name
            for answer in by_table[name]:
                seen[answer.question] += 1
                texts.setdefault((answer.question, seen[answer.question]), {})[name] = answer.text
        rows = [
            [Cell(question), *(Cell(given.get(name) or "–") for name in names)]
            for (question, _), given in texts.items()
            if any(given.values())
        ]
        yield Table([Column(heading, 42 if names[1:] else 60), *map(Column, names)], rows)


def row_mark(number: int) -> str:
    """Rows go by small letters, from 1 for “a”, since a number would be taken for a card's or a round's."""
    before, last = divmod(number - 1, 26)
    return (row_mark(before) if before else "") + ascii_lowercase[last]


def keyed(table: TableRecord) -> dict[object, Decision]:
    """A step's title is part of its key, since an edit to the story may have given its `id` to another."""
    seen: Counter[object] = Counter()
    found: dict[object, Decision] = {}
    for each in table.log.decisions if table.log else ():
        seen[name := (each.step, letters_of(each.title), tuple(value for _, value in each.stage))] += 1
        found[name, seen[name]] = each
    return found


def rows_of(tables: Sequence[TableRecord]) -> list[Row]:
    """Merge the lines of play, so that each table meets its own rows in order."""
    rows: list[Row] = []
    for table in tables:
        decisions, merged = keyed(table), []
        keys = list(decisions)
        matcher = SequenceMatcher(None, [row.key for row in rows], keys, autojunk=False)
        for change, start, end, own_start, own_end in matcher.get_opcodes():
            own = rows[start:end] if change == "equal" else [Row(key) for key in keys[own_start:own_end]]
            merged += own if change == "equal" else [*rows[start:end], *own]
            for row in own:
                row.by_table[table.name] = decisions[row.key]
        rows = merged
    return rows


def value_of(track: Track, value: int, language: Language) -> str:
    if track.kind == "box":
        return language.say("Yes") if value else language.say("No")
    return track.label(value)


def stage_of(decision: Decision, language: Language) -> str:
    """A level that is a word stands by itself, and a bare number needs its track's title."""
    labels = ((track.title, value_of(track, value, language)) for track, value in decision.stage)
    return " · ".join(
        label if any(map(str.isalpha, label)) else f"{title} {label}" for title, label in labels
    )


def values_in_words(values: Iterable[tuple[Track, int]], language: Language) -> str:
    return ", ".join(f"{track.title}: {value_of(track, value, language)}" for track, value in values)


def choice_of(decision: Decision, language: Language) -> str:
    """Numbers are left out, as two tables that differ by a point have not disagreed."""
    named = values_in_words((each for each in decision.entered if each[0].kind != "number"), language)
    return "\n".join(filter(None, [" · ".join(filter(None, [decision.letter, decision.option])), named]))
