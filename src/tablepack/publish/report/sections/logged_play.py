"""A few tables' logs side by side: their decisions, a chart of their tracks, and where those ended."""

from collections.abc import Iterator, Sequence

from tablepack.locale.language import Language
from tablepack.publish.report.blocks import Block, Cell, Column, Paragraph, Table
from tablepack.publish.report.records import Decision, Log, TableRecord, Track
from tablepack.publish.report.sections.side_by_side import (
    Row,
    choice_of,
    row_mark,
    rows_of,
    stage_of,
    value_of,
    values_in_words,
)
from tablepack.publish.report.sections.track_chart import track_charts
from tablepack.publish.report.subject import Subject


def _abreast(first: str, tables: Sequence[TableRecord]) -> list[Column]:
    return [Column(first, 42 if tables[1:] else 60), *(Column(each.name) for each in tables)]


def logged_play(subject: Subject, tables: Sequence[TableRecord]) -> Iterator[Block]:
    language, rows = subject.language, rows_of(tables)
    cells = [
        [_heading(number, row.first, language), *(_decided(row, each, language) for each in tables)]
        for number, row in enumerate(rows, 1)
    ]
    if cells:
        is_made = any(row.first.is_made for row in rows)
        yield Table(_abreast(language.say("Decision") if is_made else language.say("When"), tables), cells)
    if not all(row.first.is_made for row in rows):
        words = language.say("Where the decisions are secret, a row gives the tracks that moved.")
        yield Paragraph(words, "note")
    if unfinished := [each.name for each in tables if each.log and not each.log.is_finished]:
        words = language.say("No ending was reached at: %(tables)s.", tables=language.joined(unfinished))
        yield Paragraph(words, "note")
    if charts := list(track_charts(subject, tables, rows)):
        words = language.say(
            "Tracks are the scores that the story keeps, and they move with a table’s choices. "
            "The chart shows them after each row above."
        )
        yield Paragraph(words, "caption")
        yield from charts
    logs = [each.log for each in tables if each.log]
    finals = [
        [Cell(track.title)]
        + [
            Cell(value_of(track, log.final[track.id], language) if track in log.tracks else "–")
            for log in logs
        ]
        for track in dict.fromkeys(track for log in logs for track in log.tracks)
    ]
    if finals:
        yield Table(_abreast(language.say("At the end"), tables), finals)


def _heading(number: int, decision: Decision, language: Language) -> Cell:
    mark, stage = f"({row_mark(number)})", stage_of(decision, language)
    return Cell(f"{mark} {decision.title}", stage) if decision.is_made else Cell(f"{mark} {stage}")


def _decided(row: Row, table: TableRecord, language: Language) -> Cell:
    say, decision = language.say, row.by_table.get(table.name)
    if decision is None or table.log is None:
        return Cell(aside=say("Did not come up"))
    if not decision.is_made:
        return Cell(values_in_words(_moved(table.log, decision), language) or "–")
    remarks = [
        values_in_words((each for each in decision.entered if each[0].kind == "number"), language),
        say("Vote: %(count)s", count="–".join(map(str, decision.votes))) if any(decision.votes) else "",
        say("Time ran out") if decision.timed_out else "",
        {"take": say("Advised"), "avoid": say("Advised against"), "": ""}[decision.advice],
    ]
    return Cell(choice_of(decision, language), "\n".join(filter(None, remarks)))


def _moved(log: Log, decision: Decision) -> list[tuple[Track, int]]:
    place = next(place for place, each in enumerate(log.decisions) if each is decision)
    before = log.decisions[place - 1].values if place else {track.id: track.start for track in log.tracks}
    return [
        (each, decision.values[each.id]) for each in log.tracks if decision.values[each.id] != before[each.id]
    ]
