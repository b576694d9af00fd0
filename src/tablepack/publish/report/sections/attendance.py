"""What was played, and who took part."""

from tablepack.publish.report.blocks import Block, Cell, Column, Paragraph, Section, Table
from tablepack.publish.report.records import Person, TableRecord
from tablepack.publish.report.sections.side_by_side import ABREAST, answers_abreast
from tablepack.publish.report.subject import Subject


def attendance(subject: Subject) -> Section:
    say = subject.language.say
    blocks: list[Block] = [Paragraph(scope) for scope in subject.scopes]
    blocks += (Paragraph(summary, opening=f"{name}:") for name, summary in subject.scenarios)
    if len(subject.tables) == 1:
        blocks += _one_table(subject, subject.tables[0])
    elif subject.tables:
        columns = [Column(say("Table"), 36), Column(say("Facilitator"), 32), Column(say("Who took part"))]
        is_mixed = len(subject.stories) > 1
        between = "; " if len(subject.tables) > ABREAST else "\n"
        rows = [
            [
                Cell(table.name, table.played.story * is_mixed),
                Cell(table.facilitator or "–"),
                Cell(
                    between.join([*map(_in_brief, _named(table)), *_unnamed(subject, table)])
                    or say("Not recorded")
                ),
            ]
            for table in subject.tables
        ]
        blocks.append(Table(columns, rows))
    blocks += answers_abreast(say("Also on the form"), {each.name: each.details for each in subject.tables})
    return Section(say("The exercise, and who took part"), blocks)


def _one_table(subject: Subject, table: TableRecord) -> list[Block]:
    say = subject.language.say
    rows = [[say("Facilitator"), table.facilitator, ""]] * bool(table.facilitator)
    rows += [[each.role or say("Others"), each.name or "–", each.job] for each in _named(table)]
    titles = [say("Role in the exercise"), say("Name"), say("Real job")][: 2 + any(row[2] for row in rows)]
    who = say("Others") if _named(table) else say("Players")
    rows += [[who, each, ""] for each in _unnamed(subject, table)]
    if not rows:
        return [Paragraph(say("Attendance was not recorded."))]
    return [Table(list(map(Column, titles)), [list(map(Cell, row[: len(titles)])) for row in rows])]


def _named(table: TableRecord) -> list[Person]:
    return [each for each in table.people if each.name or each.job]


def _unnamed(subject: Subject, table: TableRecord) -> list[str]:
    """A log has a row for every seat, whether or not a name was typed in it."""
    count = len(table.people) - len(_named(table))
    words = subject.language.say_count("%(num)s player, not named", "%(num)s players, not named", count)
    return [words] * bool(count)


def _in_brief(person: Person) -> str:
    name = ", ".join(filter(None, [person.name, person.job]))
    return f"{name} ({person.role})" if person.role else name
