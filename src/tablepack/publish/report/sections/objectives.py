"""The objectives, how each table was rated on them, and what the grades mean."""

from collections.abc import Iterator, Sequence

from tablepack.layouts.parts.grades import grades
from tablepack.publish.report.blocks import Block, Cell, Column, Heading, Section, Table
from tablepack.publish.report.records import Rating, TableRecord
from tablepack.publish.report.sections.side_by_side import ABREAST, in_groups
from tablepack.publish.report.sections.spread import key_of
from tablepack.publish.report.subject import Subject


def objectives(subject: Subject) -> Section:
    say, blocks = subject.language.say, list[Block]()
    groups = subject.stories if len(subject.tables) > ABREAST else {"": list(subject.tables)}
    for story, tables in groups.items():
        if rated := [each for each in tables if each.ratings]:
            blocks += [Heading(story)] * (len(groups) > 1)
            blocks += _rated(subject, rated)
    if blocks:
        scale = zip(grades(subject.language), subject.tones, strict=True)
        rows = [[Cell(grade.name, tone=tone), Cell(grade.meaning)] for grade, tone in scale]
        blocks.append(Heading(say("What the grades mean")))
        blocks.append(Table([Column(say("Rating"), 36, is_centred=True), Column(say("Meaning"))], rows))
    return Section(say("Objectives and ratings"), blocks)


def graded(subject: Subject, rating: Rating | None) -> Cell:
    if rating is None or rating.grade is None:
        return Cell(aside=subject.language.say("Not rated") if rating else "–")
    return Cell(grades(subject.language)[rating.grade].name, tone=subject.tones[rating.grade])


def _rated(subject: Subject, tables: Sequence[TableRecord]) -> Iterator[Table]:
    """A few tables each get a column. Many each get a row, under the objectives' numbers."""
    say = subject.language.say
    own = [{key_of(each): each for each in table.ratings} for table in tables]
    asked = {key: each for ratings in own for key, each in ratings.items()}
    if len(tables) <= ABREAST:
        columns = [Column(each.name, 25 if tables[2:] else 34, is_centred=True) for each in tables]
        rows = [
            [Cell(each.statement), *(graded(subject, of.get(key)) for of in own)]
            for key, each in asked.items()
        ]
        yield Table([Column(say("The table set out to")), *columns], rows)
        return
    names = {key: say("Objective %(number)s", number=number) for number, key in enumerate(asked, 1)}
    rows = [[Cell(names[key]), Cell(each.statement)] for key, each in asked.items()]
    columns = [
        Column(say("Objective"), 30),
        Column(say("The table set out to")),
    ]
    yield Table(columns, rows)
    for keys in in_groups(list(asked), 5):
        rows = [
            [Cell(table.name), *(graded(subject, of.get(key)) for key in keys)]
            for table, of in zip(tables, own, strict=True)
        ]
        yield Table([Column(say("Table"), 30), *(Column(names[key], is_centred=True) for key in keys)], rows)
