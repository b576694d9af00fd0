"""The actions, with their owners and dates. The report and the workbook number them alike."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from tablepack.publish.report.blocks import Block, Cell, Column, Paragraph, Section, Table
from tablepack.publish.report.records import Action, Finding
from tablepack.publish.report.subject import Subject


@dataclass(frozen=True)
class Listed:
    number: int
    action: Action
    source: str
    finding: Finding | None


def action_list(subject: Subject) -> list[Listed]:
    """List the consultant's actions first, and then each table's."""
    say, own = subject.language.say, subject.returns.findings
    found: list[tuple[Action, str, Finding | None]] = [
        (action, say("Finding %(number)s", number=number), finding)
        for number, finding in enumerate(own.findings, 1)
        for action in finding.actions
    ]
    found += [(action, say("Author"), None) for action in own.actions]
    found += [(action, table.name, None) for table in subject.tables for action in table.actions]
    return [Listed(number, *each) for number, each in enumerate(found, 1)]


def actions(subject: Subject) -> Section:
    say, listed = subject.language.say, action_list(subject)
    block: Block = action_table(subject, listed) if listed else Paragraph(say("No actions were recorded."))
    return Section(say("Actions"), [block])


def action_table(subject: Subject, listed: Sequence[Listed]) -> Table:
    say = subject.language.say

    def given(text: str) -> Cell:
        return Cell(text) if text else Cell(aside=say("Not given"))

    rows = [
        [
            Cell(str(each.number)),
            Cell(each.action.text, each.action.done and say("Done on: %(date)s", date=each.action.done)),
            given(each.action.owner),
            given(each.action.due),
            Cell(each.source),
        ]
        for each in listed
    ]
    columns = [Column(say("Owner"), 31), Column(say("Due"), 27), Column(say("Source"), 25)]
    return Table([Column(say("Ref."), 13), Column(say("Action")), *columns], rows)


def as_date(text: str) -> date | None:
    """Only a date with the year first has one reading."""
    with suppress(ValueError):
        if re.fullmatch(r"2\d{3}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    return None
