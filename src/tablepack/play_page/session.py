"""What comes before and after play: the set-up list, the debrief and the report's own words."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from tablepack.layouts.after_action_report import report_of
from tablepack.layouts.after_play import sections_after_play
from tablepack.layouts.briefs import brief_for, playing_of
from tablepack.layouts.parts.grades import grades
from tablepack.play_page.prose import Json, Prose
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.view import visible


def set_up(resolved: ResolvedGame, prose: Prose) -> Json:
    printed = [each for each in resolved.components if each.audience != "facilitator" and not each.screen]
    return {
        "bring": prose.lines(resolved.bring),
        "layOut": [{"title": each.title, "text": prose.line(each.hand_out)} for each in printed],
        "players": resolved.players and [resolved.players[0], resolved.players[-1]],
        "minutes": sum(each.minutes for each in resolved.run_sheet),
    }


def debrief(resolved: ResolvedGame, prose: Prose) -> list[Json]:
    return [
        {
            "title": prose.line(visible(each, "title", "")),
            "minutes": visible(each, "minutes", 0),
            "lead": prose.block(visible(each, "lead", "")),
            "rows": list(map(prose.of_step, visible(each, "steps", ()))),
        }
        for each in _after_play(resolved)
    ]


def _after_play(resolved: ResolvedGame) -> Iterator[Mapping[str, Any]]:
    if rows := playing_of(resolved).after_play:
        yield {"steps": rows}
    yield from (section for _, section in sections_after_play(resolved))


def report(resolved: ResolvedGame, prose: Prose) -> Json:
    """A game with no after-action report has no roles or objectives to offer."""
    component = next((each for each in resolved.components if each.layout == "after-action-report"), None)
    form = component and report_of(brief_for(resolved, component))
    return {
        "scope": prose.block(form.scope if form else ""),
        "roles": prose.lines(form.roles if form else ()),
        "grades": list(map(asdict, grades(resolved.game.language))),
        "objectives": [
            {"text": prose.line(each.text), "testedAt": prose.line(each.tested_at)}
            for each in (form.objectives if form else ())
        ],
    }
