"""How each table decided, from its log and in its own words."""

from collections.abc import Iterator

from tablepack.publish.report.blocks import Block, Cell, Column, Heading, Section
from tablepack.publish.report.sections.logged_play import logged_play
from tablepack.publish.report.sections.side_by_side import answers_abreast, in_groups
from tablepack.publish.report.subject import Subject


def decisions(subject: Subject) -> Section:
    language, blocks = subject.language, list[Block]()
    for story, tables in subject.stories.items():
        logged = [each for each in tables if each.log and (each.log.decisions or each.log.tracks)]
        written = [each for each in tables if any(account.text for account in each.accounts)]
        if len(subject.stories) > 1 and (logged or written):
            blocks.append(Heading(story))
        level = 2 + (len(subject.stories) > 1)
        for group in in_groups(logged):
            if len(logged) > len(group):
                blocks.append(Heading(language.joined([each.name for each in group]), level))
            blocks += logged_play(subject, group)
        blocks += [Heading(language.say("As written on the form"), level)] * bool(written)
        blocks += answers_abreast(language.say("When"), {each.name: each.accounts for each in written})
    blocks += _notes(subject)
    blocks += _endings(subject)
    several = subject.tables[1:]
    title = language.say("How each table decided") if several else language.say("What was decided")
    return Section(title, blocks)


def _notes(subject: Subject) -> Iterator[Block]:
    say = subject.language.say
    rows = [
        [Cell(table.name), Cell(note.question), Cell(note.text)]
        for table in subject.tables
        for note in (table.log.notes if table.log else ())
    ]
    if rows:
        yield Heading(say("Notes taken in play"))
        yield subject.by_table([Column(say("When"), 42), Column(say("Note"))], rows)


def _endings(subject: Subject) -> Iterator[Block]:
    say, rows = subject.language.say, []
    for table in subject.tables:
        if (log := table.log) and (ending := log.ending):
            place = say("%(number)s of %(total)s", number=ending.rank, total=ending.of)
            rows.append([Cell(table.name), Cell(ending.title), Cell(place), Cell(str(log.version))])
    if rows:
        yield Heading(say("How the game ended"))
        columns = [
            Column(say("Ending")),
            Column(say("Place, with 1 the best"), 40),
            Column(say("Version"), 20),
        ]
        yield subject.by_table(columns, rows)
