"""The whole report: its cover, and its sections in order. A section with nothing to say is left out."""

from collections.abc import Iterable

from tablepack.publish.report.blocks import Document, Section
from tablepack.publish.report.sections.actions import actions
from tablepack.publish.report.sections.appendices import clauses, records
from tablepack.publish.report.sections.attendance import attendance
from tablepack.publish.report.sections.decisions import decisions
from tablepack.publish.report.sections.differences import differences
from tablepack.publish.report.sections.feedback import feedback
from tablepack.publish.report.sections.findings import findings
from tablepack.publish.report.sections.objectives import objectives
from tablepack.publish.report.subject import Subject
from tablepack.wording import one_line, slug

_SECTIONS = (attendance, objectives, decisions, differences, feedback, findings, actions, clauses, records)


def document_of(subject: Subject, summary: Section) -> Document:
    say, returns = subject.language.say, subject.returns
    own, events = returns.findings, _distinct(each.name for each in returns.occasions)
    stories = _distinct(each.story for each in returns.played)
    facts = {
        say("Prepared for"): own.client or ", ".join(_distinct(t.organisation for t in subject.tables)),
        say("Events"): ", ".join(events) if events[1:] else "",
        say("Played on"): ", ".join(_distinct(each.date for each in returns.occasions)),
        say("Prepared by"): own.author,
        say("Date of report"): own.date,
    }
    warnings = {}
    if returns.is_simulated:
        warnings[say("Simulated")] = say(
            "No real exercise lies behind this report. Its people and results are made up."
        )
    if subject.has_spoilers:
        warnings[say("Spoilers")] = say(
            "This report gives the game away. Keep it from anyone who has yet to play."
        )
    title = events[0] if len(events) == 1 else subject.game_title
    sections = (section(subject) for section in _SECTIONS)
    return Document(
        kind=say("After-action report"),
        title=title,
        subtitle=" · ".join(
            filter(None, [subject.game_title * (title != subject.game_title), ", ".join(stories)])
        ),
        facts=[(label, one_line(words)) for label, words in facts.items() if words],
        warnings=list(warnings.items()),
        marking=" · ".join(filter(None, [subject.marking, *warnings])),
        contents=say("Contents"),
        sections=[summary, *(each for each in sections if each.blocks)],
        author=own.author,
    )


def _distinct(texts: Iterable[str]) -> list[str]:
    """Keep the first way of typing each."""
    found: dict[str, str] = {}
    for text in filter(None, texts):
        found.setdefault(slug(text), one_line(text))
    return list(found.values())
