"""The summary. It counts and quotes, and draws no conclusion of its own."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from tablepack.layouts.parts.grades import grades
from tablepack.publish.report.blocks import (
    Block,
    Cell,
    Column,
    Figures,
    Heading,
    Paragraph,
    Section,
    Table,
    paragraphs,
)
from tablepack.publish.report.sections.actions import action_list, action_table, as_date
from tablepack.publish.report.sections.differences import how_far_they_differed
from tablepack.publish.report.sections.findings import PRIORITIES, named_findings, priority_of
from tablepack.publish.report.sections.objectives import graded
from tablepack.publish.report.sections.spread import spread_table, spreads
from tablepack.publish.report.subject import Subject

MOST_ROWS = 8


def summary(subject: Subject, most: int) -> Section:
    """Each list has at most `most` rows, and says if there are more. Objectives are the last to be cut."""
    say = subject.language.say
    blocks: list[Block] = [*paragraphs(subject.returns.findings.summary, "lead")]
    blocks += [Figures(list(_figures(subject))), *how_far_they_differed(subject)]
    blocks += _first_rows(subject, say("Objectives"), _objectives(subject), most and most + 5)
    blocks += _first_rows(subject, say("Findings"), _findings(subject), most)
    blocks += _first_rows(subject, say("Actions"), _actions(subject), most)
    return Section(say("Summary"), blocks)


def _figures(subject: Subject) -> Iterator[tuple[str, str]]:
    language, tables = subject.language, subject.tables
    if count := len(tables):
        yield str(count), language.say_count("table", "tables", count)
    # A form lists only those who were named on it, so it gives no head count.
    if all(each.log and each.people for each in tables) and (count := sum(len(t.people) for t in tables)):
        yield str(count), language.say_count("player", "players", count)
    if given := [each.grade for table in tables for each in table.ratings if each.grade is not None]:
        share = f"{sum(grade < 2 for grade in given)}/{len(given)}"
        yield share, language.say("ratings were Met, or Met with effort")
    if count := len(subject.returns.findings.findings):
        yield str(count), language.say_count("finding", "findings", count)
    count = len(action_list(subject))
    yield str(count), language.say_count("action", "actions", count)


def _first_rows(subject: Subject, title: str, table: Table, most: int) -> Iterator[Block]:
    if shown := table.rows[:most]:
        yield Heading(title)
        yield replace(table, rows=shown)
        if more := len(table.rows) - len(shown):
            words = subject.language.say_count(
                "The report has %(num)s more.", "The report has %(num)s more.", more
            )
            yield Paragraph(words, "note")


def _objectives(subject: Subject) -> Table:
    say = subject.language.say
    ratings = [each for table in subject.tables for each in table.ratings]
    if len(subject.tables) == 1:
        columns = [Column(say("The table set out to")), Column(say("Rating"), 34, is_centred=True)]
        return Table(columns, [[Cell(each.statement), graded(subject, each)] for each in ratings])
    names = [each.name for each in grades(subject.language)]
    return spread_table(subject.language, say("Tables at each grade"), spreads(ratings), names, subject.tones)


def _findings(subject: Subject) -> Table:
    """With no findings of the consultant's, the gaps that the tables named stand in."""
    say = subject.language.say
    if named := sorted(named_findings(subject), key=lambda each: PRIORITIES.index(each[1].priority)):
        columns = [
            Column(say("Ref."), 28),
            Column(say("Finding")),
            Column(say("Priority"), 24, is_centred=True),
        ]
        return Table(columns, [[Cell(name), Cell(f.title), priority_of(subject, f)] for name, f in named])
    rows = [[Cell(table.name), Cell("\n".join(table.gaps))] for table in subject.tables if table.gaps]
    return subject.by_table([Column(say("Gaps: what would not work for real"))], rows)


def _actions(subject: Subject) -> Table:
    """Those that are due soonest come first. The source of each is left to the full list."""
    listed = sorted(action_list(subject), key=lambda each: as_date(each.action.due) or date.max)
    table = action_table(subject, listed)
    return Table(table.columns[:-1], [row[:-1] for row in table.rows])
