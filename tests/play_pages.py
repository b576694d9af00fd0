"""Making a play page with no typesetting, playing it in a browser, and holding its log to Python's rules."""

from pathlib import Path

from tablepack.model.occasion import Occasion
from tablepack.play import rules
from tablepack.play.steps import ENDED, Step
from tablepack.play.trees import value_of
from tablepack.play_page.page import play_page
from tablepack.render.renderer import Look, Renderer
from tablepack.resolve.components import in_every_version

TO_THE_GUARDS = ["1", "Enter", "Enter", "2"]
TO_THE_VOTE = [*TO_THE_GUARDS, "Enter"]
TO_THE_NOISE = [*TO_THE_VOTE, "b", "b", "Enter"]
"""These keys play the tests' own game, which is in page/conftest.py."""
PLAY_AT_RANDOM = (Path(__file__).parent / "page/play-at-random.js").read_text()


def press(page, *keys):
    """Press keys, and give the words that the facilitator then sees."""
    for key in keys:
        page.keyboard.press(key)
    return " ".join(page.inner_text("main").split())


def page_of(resolved, occasion=None, code="abc123"):
    renderer = Renderer(resolved.game.workspace, Look.of(resolved.game))
    rendered = [renderer.component(resolved, each) for each in in_every_version(resolved.components)]
    return play_page(resolved, renderer, rendered, code, "", occasion or Occasion())


def assert_follows_the_rules(play, log, offered=None):
    """A log leaves out what was skipped, so every state that Python could be in is followed."""
    counts, places = {}, {}
    for place, step in enumerate(play.steps):
        counts[step.component] = counts.get(step.component, 0) + 1
        places[f"{step.component}#{step.id or counts[step.component]}"] = place
    states = {(0, play.start)}
    for entry, seen in zip(log["line"], offered or [None] * len(log["line"]), strict=True):
        place, tracks = places[entry["step"]], tuple(entry["tracks"][each.id] for each in play.tracks)
        arrivals = [values for at, values in _without_playing(play, states) if at == place]
        ways = [
            way for values in arrivals for way in _ways(play, play.steps[place], values, entry, seen or {})
        ]
        states = {(way.to, way.values) for way in ways if way.values[:-1] == tracks}
        assert states, f"Python cannot play {entry} here, but only {ways}"
    assert {at for at, _ in states} == {ENDED} and log["ending"]["id"] == play.steps[place].id


def _without_playing(play, states):
    """Add all that skipping a step or starting an interruption can lead to."""
    found, waiting = set(), list(states)
    while waiting:
        if (state := waiting.pop()) not in found and state[0] >= 0:
            found.add(state)
            step, values = play.steps[state[0]], state[1]
            if rules.skip_chance(step, values):
                way = rules.leaving(play, step, values, step.below)
                waiting.append((way.to, way.values))
            for each in () if step.interrupts else play.interruptions:
                if value_of(each.condition, values):
                    back_here = Step(below=state[0])
                    waiting.append(
                        (each.steps[0], rules.leaving(play, back_here, values, each.steps[0]).values)
                    )
    return found


def _ways(play, step, before, entry, seen):
    entered = [entry["entered"][play.tracks[each].id] for each in step.entries]
    if rules.skip_chance(step, before) == 1 or not (values := rules.entering(play, step, before, entered)):
        return []
    is_open = {
        each.words("id") or str(n): each
        for n, each in enumerate(step.options, 1)
        if value_of(each.condition, values)
    }
    if "entries" in seen:
        valid = (each for each in rules.every_entry(play, step) if rules.entering(play, step, before, each))
        assert seen["entries"] == len(list(valid)), entry
    assert seen.get("options", len(is_open)) == len(is_open), entry
    option = is_open[entry["option"]["id"]] if step.options else None
    ways, _ = rules.ways(play, step, option, values)
    if "roll" not in entry:
        return [way for way in ways if way.total is None]
    roll, lowest = entry["roll"], min(way.total for way in ways)
    assert roll["total"] == roll["rolled"] - 1 + lowest, entry
    return [max((way for way in ways if way.total <= roll["total"]), key=lambda way: way.total)]
