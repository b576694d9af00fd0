"""Where the tables disagreed. Only picks and ratings are compared, as no program can compare prose."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tablepack.layouts.parts.grades import grades
from tablepack.publish.report.blocks import Block, Cell, Column, Heading, Paragraph, Section, Table
from tablepack.publish.report.records import Decision
from tablepack.publish.report.sections.side_by_side import choice_of, keyed, stage_of
from tablepack.publish.report.sections.spread import key_of
from tablepack.publish.report.subject import Subject

_FAR_APART = 2
"""Ratings disagree if they are this many grades apart."""


@dataclass(frozen=True)
class Shared:
    """A decision that more than one table faced."""

    about: Cell
    choices: Mapping[str, Sequence[str]]
    """Each choice has the tables that made it."""


def shared_decisions(subject: Subject) -> list[Shared]:
    language, shared = subject.language, []
    for story, tables in subject.stories.items():
        faced: dict[object, dict[str, Decision]] = {}
        for table in tables:
            for key, decision in keyed(table).items():
                if choice_of(decision, language):
                    faced.setdefault(key, {})[table.name] = decision
        for by_table in (each for each in faced.values() if len(each) > 1):
            choices: dict[str, list[str]] = {}
            for name, decision in by_table.items():
                choices.setdefault(choice_of(decision, language), []).append(name)
            where = [story * (len(subject.stories) > 1), stage_of(decision, language)]
            shared.append(Shared(Cell(decision.title, " · ".join(filter(None, where))), choices))
    return shared


def how_far_they_differed(subject: Subject) -> Iterator[Paragraph]:
    language, shared = subject.language, shared_decisions(subject)
    if shared:
        split = sum(len(each.choices) > 1 for each in shared)
        common = language.say_count(
            "%(num)s decision came up at more than one table.",
            "%(num)s decisions came up at more than one table.",
            len(shared),
        )
        if not split:
            differed = language.say("The tables chose alike.")
        elif split < len(shared):
            differed = language.say("The tables chose differently at %(number)s of them.", number=split)
        elif split > 2:
            differed = language.say("The tables chose differently at all %(number)s.", number=split)
        else:
            differed = language.say("The tables chose differently.")
        yield Paragraph(f"{common} {differed}")


def differences(subject: Subject) -> Section:
    language, say = subject.language, subject.language.say
    blocks: list[Block] = list(how_far_they_differed(subject))
    rows = [
        [Cell() if place else each.about, Cell(choice), Cell(str(len(names))), Cell(", ".join(names))]
        for each in shared_decisions(subject)
        if len(each.choices) > 1
        for place, (choice, names) in enumerate(sorted(each.choices.items(), key=lambda pair: -len(pair[1])))
    ]
    tail = [Column(say("Tables"), 16, is_centred=True), Column(say("Which"), 54)]
    blocks += [Table([Column(say("Decision"), 42), Column(say("Choice")), *tail], rows)] * bool(rows)
    rated: dict[str, tuple[str, dict[int, list[str]]]] = {}
    for table in subject.tables:
        for rating in table.ratings:
            if rating.grade is not None:
                given = rated.setdefault(key_of(rating), (rating.statement, {}))[1]
                given.setdefault(rating.grade, []).append(table.name)
    scale, tones = grades(language), subject.tones
    rows = [
        [
            Cell("" if place else statement),
            Cell(scale[grade].name, tone=tones[grade]),
            Cell(str(len(given[grade]))),
            Cell(", ".join(given[grade])),
        ]
        for statement, given in rated.values()
        if max(given) - min(given) >= _FAR_APART
        for place, grade in enumerate(sorted(given))
    ]
    if rows:
        blocks.append(Heading(say("Ratings that are two or more grades apart")))
        blocks.append(
            Table([Column(say("Objective")), Column(say("Rating"), 30, is_centred=True), *tail], rows)
        )
    if not blocks and len(subject.tables) > 1:
        blocks.append(
            Paragraph(say("No two play logs share a decision, and no ratings are two or more grades apart."))
        )
    return Section(say("Where the tables disagreed"), blocks)
