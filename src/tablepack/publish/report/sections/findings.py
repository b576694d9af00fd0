"""The consultant's findings, and the tables' own. Both are printed as they were written."""

from tablepack.publish.report.blocks import (
    Block,
    Cell,
    Column,
    Heading,
    Paragraph,
    Section,
    paragraphs,
)
from tablepack.publish.report.records import Finding
from tablepack.publish.report.sections.actions import action_list
from tablepack.publish.report.subject import Subject

PRIORITIES = ("high", "medium", "low", "")


def findings(subject: Subject) -> Section:
    say, blocks, actions = subject.language.say, list[Block](), action_list(subject)
    for name, finding in named_findings(subject):
        blocks.append(Heading(f"{name} · {finding.title}"))
        numbers = [str(each.number) for each in actions if each.finding is finding]
        about = [
            finding.priority and say("Priority: %(level)s", level=priority_of(subject, finding).text),
            numbers and say("See Actions, ref. %(numbers)s", numbers=", ".join(numbers)),
        ]
        if line := " · ".join(str(each) for each in about if each):
            blocks.append(Paragraph(line, "caption"))
        blocks += paragraphs(finding.text)
        blocks += paragraphs(finding.recommendation, opening=say("Recommendation."))
    rows = [
        [Cell(table.name), Cell("\n".join(table.strengths) or "–"), Cell("\n".join(table.gaps) or "–")]
        for table in subject.tables
        if table.strengths or table.gaps
    ]
    if rows:
        columns = [say("Strengths: what would work for real"), say("Gaps: what would not, and why")]
        blocks.append(Heading(say("What the players found")))
        blocks.append(subject.by_table(list(map(Column, columns)), rows))
    return Section(say("Findings"), blocks or [Paragraph(say("No findings were recorded."))])


def named_findings(subject: Subject) -> list[tuple[str, Finding]]:
    numbered = enumerate(subject.returns.findings.findings, 1)
    return [(subject.language.say("Finding %(number)s", number=number), each) for number, each in numbered]


def priority_of(subject: Subject, finding: Finding) -> Cell:
    say, tones = subject.language.say, subject.tones
    cells = [
        Cell(say("High"), tone=tones[3]),
        Cell(say("Medium"), tone=tones[2]),
        Cell(say("Low")),
        Cell("–"),
    ]
    return cells[PRIORITIES.index(finding.priority)]
