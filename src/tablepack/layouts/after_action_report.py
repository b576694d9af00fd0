"""The record of an exercise, to fill in on screen or by pen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.parts.borrowed import Borrower, Item
from tablepack.layouts.parts.frameworks import Framework, chosen_frameworks, disclaimer
from tablepack.layouts.parts.grades import Grade, grades
from tablepack.wording import suggest


@dataclass(frozen=True)
class Objective:
    text: str
    tested_at: str


@dataclass(frozen=True)
class Report:
    exercise: str
    scope: str
    roles: Sequence[str]
    grades: Sequence[Grade]
    objectives: Sequence[Objective]
    moments: Sequence[str]
    moment_height: float
    actions: int
    action_height: float
    frameworks: Sequence[Framework]
    disclaimer: tuple[str, str]


def report_of(brief: Brief) -> Report:
    source, given = brief.source, Borrower(brief, brief.source)
    moments, actions = given.items("moments"), source.number("actions", 5)
    played, decided = _by_name(moments), _in_order_of_play(brief, moments)
    return Report(
        exercise=given.text("exercise"),
        scope=given.text("scope"),
        roles=list(map(_name, given.items("roles"))),
        grades=grades(brief.language),
        objectives=[Objective(each.text, played.get(each.moment, "")) for each in given.items("objectives")],
        moments=list(map(_name, decided)),
        moment_height=_box_height(112, len(decided)),
        actions=actions,
        action_height=_box_height(140, actions),
        frameworks=chosen_frameworks(brief),
        disclaimer=disclaimer(brief.language),
    )


def _in_order_of_play(brief: Brief, moments: Sequence[Item]) -> Sequence[Item]:
    """In a story that branches, only a card with options has a decision to record."""
    steps = [brief.playing.step_at(each.path) for each in moments]
    asking = [
        each
        for each, step in zip(moments, steps, strict=True)
        if step and step.options and not step.by_facilitator
    ]
    return sorted(asking, key=lambda each: int(each.mark)) if asking and brief.playing.branches else moments


def _name(item: Item) -> str:
    return item.title or item.text


def _by_name(moments: Sequence[Item]) -> dict[str, str]:
    """An objective names its moment by its `id`, or by its place in the list."""
    by_id = {each.id: _name(each) for each in moments if each.id}
    return by_id | {str(place): _name(each) for place, each in enumerate(moments, 1)}


def _box_height(room: int, boxes: int) -> int:
    return min(max(room // max(boxes, 1), 12), 30)


def _check(brief: Brief) -> Iterator[Diagnostic]:
    """An exercise claims no objective that its play does not test."""
    given, position = Borrower(brief, brief.source), brief.resolved.game.position
    objectives, played = given.items("objectives"), _by_name(given.items("moments"))
    if not objectives:
        message, hint = "this report has no objectives", "list some, each with a `text` and a `moment`"
        yield Diagnostic("untested-objective", message, brief.source.position("objectives"), hint)
    for each in objectives:
        if not each.text or not each.moment:
            message = "an objective needs a `text` and a `moment`"
            hint = "give the `id` or number of the moment that tests it"
            yield Diagnostic("untested-objective", message, position(each.path), hint)
        elif each.moment not in played:
            message = f"nothing in play tests this objective, as there is no moment `{each.moment}`"
            hint = suggest(each.moment, played)
            yield Diagnostic("untested-objective", message, position((*each.path, "moment")), hint)


LAYOUT = Layout("kit/after-action-report.html", "kit/after-action-report.css", page=report_of, check=_check)
