"""What an auditor looks for: the framework clauses, and the records that the report rests on."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from tablepack.layouts.parts.frameworks import disclaimer
from tablepack.publish.report.blocks import Block, Cell, Column, Paragraph, Section, Table
from tablepack.publish.report.subject import Subject


def clauses(subject: Subject) -> Section:
    say, (warning, reason) = subject.language.say, disclaimer(subject.language)
    rows = [
        [Cell("" if place else each.title), Cell(clause), Cell(concern)]
        for each in subject.frameworks
        for place, (clause, concern) in enumerate(each.clauses)
    ]
    columns = [
        Column(say("Framework"), 40),
        Column(say("Clause"), 36),
        Column(say("What it concerns, in our words")),
    ]
    blocks: list[Block] = [
        Paragraph(reason, opening=warning),
        Table(columns, rows),
        Paragraph(say("Read the current text of a clause before you cite it."), "note"),
    ]
    return Section(say("Where this record may serve as evidence"), blocks if rows else [])


def records(subject: Subject) -> Section:
    say = subject.language.say
    rows = [
        [
            Cell(table.name),
            Cell("\n".join(PurePosixPath(file).name for file in table.files)),
            Cell(table.pack_code or "–"),
        ]
        for table in subject.tables
    ]
    columns = [Column(say("Files")), Column(say("Pack code"), 24)]
    listed = [subject.by_table(columns, rows)] * bool(rows)
    return Section(say("The records behind this report"), [Paragraph(" ".join(_method(subject))), *listed])


def _method(subject: Subject) -> Iterator[str]:
    say = subject.language.say
    yield say("Every count comes from the files that were handed in, and every remark is its writer’s own.")
    if not subject.has_spoilers:
        yield say("The endings, the advice and the game’s other secrets are left out.")
    codes: dict[str, set[str]] = {}
    for table in subject.tables:
        codes.setdefault(repr(table.played), set()).update([table.pack_code] * bool(table.log))
    if any(len(each) > 1 for each in codes.values()):
        yield say("Some tables played different printings of one game, so what they were asked may differ.")
