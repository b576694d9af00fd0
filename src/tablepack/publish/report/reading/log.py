"""A play log as a table's record. Nothing is played again, so a log outlasts any edit to its story."""

from datetime import datetime

from tablepack.layouts.parts.grades import grades
from tablepack.locale.language import ENGLISH
from tablepack.model.occasion import Occasion
from tablepack.model.shape import Schema
from tablepack.publish.report.reading.line_of_play import Json, decisions_in
from tablepack.publish.report.reading.saved_data import parsed, played, refuse_misfit, unusable
from tablepack.publish.report.records import (
    Action,
    Answer,
    Ending,
    Log,
    Person,
    Rating,
    TableRecord,
    Track,
)

_GRADES = {grade.id: place for place, grade in enumerate(grades(ENGLISH))}
_ASK_AGAIN = "ask for another copy of it"


def read_log(text: str, file: str, schema: Schema, spoilers: bool) -> TableRecord:
    data = parsed(text, file, "play log")
    if not isinstance(data, dict) or data.get("kind") != "tablepack-play-log":
        raise unusable(file, "this JSON file is not a play log", "leave it out")
    refuse_misfit(data, schema, file, "play log")
    _refuse_stray_values(data, file)
    return TableRecord(
        files=(file,),
        played=played(data["game"]),
        occasion=Occasion(**data["event"]),
        facilitator=data["facilitator"],
        people=[Person(**each) for each in data["attendance"]],
        ratings=[Rating(o["text"], _GRADES.get(o["rating"])) for o in data["objectives"]],
        strengths=list(filter(None, [data["strengths"]])),
        gaps=list(filter(None, [data["gaps"]])),
        actions=[Action(a["action"], a["owner"], a["due"]) for a in data["actions"] if any(a.values())],
        pack_code=data["game"]["pack_code"],
        log=_log(data, file, spoilers),
    )


def _log(data: Json, file: str, spoilers: bool) -> Log:
    try:
        saved = datetime.fromisoformat(data["saved"])
    except ValueError:
        raise unusable(file, f"this play log's `saved` is no time: {data['saved']}", _ASK_AGAIN) from None
    places = {_track(each): each["place"] for each in data["tracks"] if spoilers or not each["secret"]}
    line, ending = data["line"], data.get("ending")
    # The table sees its last card, but that card's title is the ending.
    steps = [(step, spoilers or not (step["secret"] or (ending and step is line[-1]))) for step in line]
    noted = [(step, shown) for step, shown in steps if step.get("note")]
    return Log(
        id=data["id"],
        saved=saved,
        tracks=[track for track, place in places.items() if place == "board"],
        decisions=decisions_in(steps, places, spoilers),
        final={track.id: line[-1]["tracks"][track.id] if line else track.start for track in places},
        notes=[Answer(step["title"], step["note"]) for step, shown in noted if shown],
        notes_withheld=sum(not shown for _, shown in noted),
        is_finished=ending is not None,
        is_simulated=data.get("simulated", False),
        ending=Ending(ending["title"], ending["rank"], ending["of"]) if ending and spoilers else None,
        version=data["game"]["version"] if spoilers else None,
    )


def _track(track: Json) -> Track:
    bounds = track["min"], track["max"], track["start"]
    return Track(track["id"], track["title"], track["kind"], *bounds, tuple(track["levels"]))


def _refuse_stray_values(data: Json, file: str) -> None:
    """A schema cannot hold each value to its own track."""
    for track in map(_track, data["tracks"]):
        values = [track.start, *(step["tracks"].get(track.id) for step in data["line"])]
        values += [step["entered"][track.id] for step in data["line"] if track.id in step.get("entered", {})]
        allowed = range(track.least, track.most + 1)
        has_its_levels = not track.levels or allowed == range(len(track.levels))
        if not has_its_levels or any(each is None or each not in allowed for each in values):
            message = (
                f"this play log has been changed or damaged: a value does not fit the track `{track.id}`"
            )
            raise unusable(file, message, _ASK_AGAIN)
