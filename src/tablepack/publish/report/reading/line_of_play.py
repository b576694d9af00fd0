"""The steps in a play log, as the decisions that a report lists."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tablepack.publish.report.records import Decision, Track

Json = Mapping[str, Any]


def decisions_in(
    line: Sequence[tuple[Json, bool]], places: Mapping[Track, str], spoilers: bool
) -> list[Decision]:
    """Each step comes with whether it may be shown, and `places` has only the tracks that may.

    A round in which nothing may be shown still gets an entry, so that the tracks can be followed through it.
    """
    found: list[Decision] = []
    for step, is_shown in line:
        now = _as_decision(step, is_shown, places, spoilers)
        is_same_round = found[-1].stage == now.stage if found else not now.stage
        if now.is_made and found and is_same_round and not found[-1].is_made:
            found[-1] = now
        elif now.is_made or not is_same_round:
            found.append(now)
        elif found:  # a decision's consequences may come some steps later
            found[-1] = replace(found[-1], values=now.values)
    return found


def _as_decision(step: Json, is_shown: bool, places: Mapping[Track, str], spoilers: bool) -> Decision:
    values = {track.id: step["tracks"][track.id] for track in places}
    stage = tuple((track, values[track.id]) for track, place in places.items() if place == "heading")
    entered = tuple(
        (track, step["entered"][track.id])
        for track, place in places.items()
        # A number that the facilitator enters for no board, such as a tally, is only part of a sum.
        if track.id in step.get("entered", {})
        and not (step["secret"] and (track.kind, place) == ("number", "none"))
    )
    option = step.get("option", {}) if is_shown else {}
    if not option and not entered:
        return Decision(stage, values)
    return Decision(
        stage,
        values,
        step=step["step"],
        title=step["title"] if is_shown else ", ".join(track.title for track, _ in entered),
        letter=option.get("letter", ""),
        option=option.get("title", ""),
        entered=entered,
        votes=tuple(sorted(step.get("votes", {}).values(), reverse=True)) if option else (),
        timed_out=option.get("timed_out", False),
        advice=option.get("advice", "") if spoilers else "",
    )
