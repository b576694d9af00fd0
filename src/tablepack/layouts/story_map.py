"""A map of where play can go, set as plainly as one page allows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.layout import Brief, Layout
from tablepack.layouts.mapping.setting import MOST_COLUMNS, Column, Setting
from tablepack.layouts.mapping.stops import Stop, stops_of


@dataclass(frozen=True)
class StoryMap:
    points: float
    pages: Sequence[Sequence[Column]]
    key: Sequence[str]
    """These sentences explain the signs that this map uses."""


def _settings() -> Iterator[Setting]:
    """Each gives up more than the last: large type, one column, long lines, whole texts, all lines."""
    for points in (17, 14, 12, 10.5, 9.5, 8.5):
        yield from (Setting(1, across, points) for across in (5, 3))
    yield Setting(1, 4, 8.5, reach=3, title_lines=2, condition_lines=2)
    for setting in (
        Setting(2, 2, 10, reach=8),
        Setting(2, 3, 8.5, reach=8),
        Setting(2, 2, 8.5, reach=8),
        Setting(2, 3, 8, reach=4, title_lines=2, condition_lines=2),
        Setting(3, 2, 8, reach=4, title_lines=2, condition_lines=2),
        Setting(3, 2, 8, reach=3, title_lines=2, condition_lines=1),
        Setting(4, 1, 8, reach=4, title_lines=2, condition_lines=1),
        Setting(4, 1, 8, reach=2, title_lines=1, condition_lines=0),
        Setting(4, 1, 8, reach=1, title_lines=1, condition_lines=0),
    ):
        yield from (replace(setting, leeway=leeway) for leeway in (2, 0))
    for columns in count(MOST_COLUMNS):  # only a story far past 60 steps needs a second page
        yield Setting(columns, 1, 8, reach=0, title_lines=1, condition_lines=0)


def fitted(stops: Sequence[Stop]) -> tuple[Setting, list[Column]]:
    return next((each, columns) for each in _settings() if (columns := each.columns_for(stops)))


def _page(brief: Brief) -> StoryMap:
    if not (stops := stops_of(brief)):
        return StoryMap(10, [], [])
    (setting, columns), say = fitted(stops), brief.language.say
    ways, kinds = [way for each in stops for way in each.ways], {each.kind for each in stops}
    key = {
        say("Play runs down the page."): True,
        say("Letters are options, and figures on a line are rolls."): any(way.label for way in ways),
        say("A dashed line is taken when a step is skipped."): any(way.is_skip for way in ways),
        say("Where no line is drawn, → names the next step."): any(
            box.written for each in columns for box in each.boxes
        ),
        say("A dotted box can interrupt play."): "interruption" in kinds,
        say("Endings have a double frame, and the best has a star."): "best" in kinds,
    }
    pages = [columns[start : start + MOST_COLUMNS] for start in range(0, len(columns), MOST_COLUMNS)]
    return StoryMap(setting.points, pages, [sentence for sentence, applies in key.items() if applies])


def _check(brief: Brief) -> Iterator[Diagnostic]:
    position = brief.resolved.game.position((*brief.component.path, "audience"))
    if brief.component.audience != "facilitator":
        yield Diagnostic("spoiler", "a map gives the whole story away", position, "make it the facilitator's")


LAYOUT = Layout("kit/story-map.html", "kit/story-map.css", page=_page, check=_check)
