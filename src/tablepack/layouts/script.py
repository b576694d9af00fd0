"""What a facilitator says and does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.blocks import Block, blocks
from tablepack.layouts.parts.branching import label
from tablepack.layouts.parts.heading import Heading, heading
from tablepack.layouts.parts.script_row import ScriptRow, script_row
from tablepack.play.words import Words
from tablepack.wording import clock


@dataclass(frozen=True)
class Section:
    id: str
    number: str
    title: str
    starts: str
    """The time on the facilitator's clock. It is empty if the section is not timed."""
    minutes: int
    starts_page: bool
    lead: str
    blocks: Sequence[Block]
    rows: Sequence[ScriptRow]
    has_cues: bool


@dataclass(frozen=True)
class Script:
    heading: Heading
    agenda: Sequence[tuple[Section, float]]
    """The timed sections, each with its per cent of the width, which is roughly to scale."""
    sections: Sequence[Section]
    interruption: str


def _page(brief: Brief) -> Script:
    sections: list[Section] = []
    for each in brief.source.records("sections"):
        rows = [script_row(brief, step) for step in each.records("steps")]
        sections.append(
            Section(
                id=each.name("id"),
                number=each.text("number"),
                title=each.need("title"),
                starts=clock(sum(earlier.minutes for earlier in sections)) if "minutes" in each else "",
                minutes=each.number("minutes"),
                starts_page=bool(each.get("page_break")),
                lead=each.text("lead"),
                blocks=blocks(brief, each.records("blocks")),
                rows=rows,
                has_cues=any(row.cue for row in rows),
            )
        )
    timed, total = [each for each in sections if each.starts], sum(each.minutes for each in sections)
    shown = timed if total and 1 < len(timed) < 7 else []
    agenda = [(each, round(70 / len(timed) + 30 * each.minutes / total, 1)) for each in shown]
    return Script(heading(brief, "speech"), agenda, sections, _interruption(brief))


def _interruption(brief: Brief) -> str:
    play, say = brief.playing.play, brief.language.say
    for each in play.interruptions if brief.component.audience == "facilitator" else ():
        if play.steps[each.steps[0]].component == brief.component.id:
            condition = each.words("if_text") or Words(play.tracks, brief.language).condition(each.condition)
            words = say("%(title)s: this may start between any two steps.", title=each.words("title"))
            return words + (
                "" if each.condition is True else f" {say('Only if %(condition)s', condition=condition)}."
            )
    return ""


def _steps(source: Mapping[str, Any]) -> list[tuple[Any, Any]]:
    played = (section for section in source.get("sections", ()) if not section.get("after_play"))
    return [(section, step) for section in played for step in section.get("steps", ())]


def _check(brief: Brief) -> Iterator[Diagnostic]:
    """A `go` prints the name of the row that it leads to, so that row must have one."""
    steps = brief.playing.play.steps
    parts = (part for step in steps for option, band, _ in step.branches() for part in (step, option, band))
    for place in {part.go for part in parts if part and part.go is not None and part.go >= 0}:
        if steps[place].component == brief.component.id and label(brief, place) is None:
            message = "a `go` leads to this row, which the facilitator could not find"
            hint = "give it a `cue` that no other row of its section has"
            yield Diagnostic("play-target", message, brief.resolved.game.position(steps[place].path), hint)


LAYOUT = Layout("kit/script.html", "kit/script.css", page=_page, check=_check, steps=_steps)
