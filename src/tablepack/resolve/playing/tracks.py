"""A game's tracks in one variant."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Faults
from tablepack.model.config import GAME_FILE
from tablepack.model.document import Text
from tablepack.play.steps import Track
from tablepack.resolve.list_functions import Unworkable, number
from tablepack.resolve.scope import Scope
from tablepack.resolve.view import path_of, visible
from tablepack.wording import suggest, written

TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def declared_tracks(scope: Scope) -> Any:
    given = visible(scope.documents[GAME_FILE], "tracks", [])
    return scope.lookup(given["from"]) if isinstance(given, Mapping) else given


def read_tracks(scope: Scope, records: Any, version: int = 1) -> tuple[Track, ...]:
    """Of a track that is secret from this audience, only its `id` is read."""
    tracks, faults = [], Faults()
    for record in records:
        with faults.gathering():
            try:
                tracks.append(_track(scope, record, version))
            except Unworkable as error:
                raise _fault(scope, record, str(error), error.hint) from None
    faults.raise_any()
    return tuple(tracks)


def level_of(track: Track, name: object) -> int | None:
    """Find a level by its name as written, in any letter case."""
    names = [each.casefold() for each in track.level_names]
    wanted = written(name if isinstance(name, str) else str(name)).strip().casefold()
    return names.index(wanted) if wanted in names else None


def _track(scope: Scope, record: Mapping[str, Any], version: int) -> Track:
    known: dict[str, Any] = {"id": written(record["id"]), "is_secret": bool(record.get("secret"))}
    if known["is_secret"] and scope.audience != "facilitator":
        return Track(kind="box", least=0, most=1, start=0, **known)
    known |= {"title": record["title"], "record": record, "path": path_of(record)}
    known["place"] = written(record.get("place", ""))
    if "levels" in record:
        return _with_levels(scope, record, known, version)
    if "max" not in record:
        start = str(written(record.get("start", "no"))).casefold()
        if "min" in record or start not in TRUTHS:
            raise _fault(
                scope, record, "this track has no `max`", "add one, or for a tick box, leave out the numbers"
            )
        return Track(kind="box", least=0, most=1, start=TRUTHS[start], **known)
    least, most = (_whole(record.get(key, 0)) for key in ("min", "max"))
    first = _whole(record.get("start", least))
    if not least <= first <= most:
        raise _fault(
            scope, record, f"this track starts at {first}, outside {least} to {most}", "mend a number"
        )
    if most - least >= limits.TRACK_VALUES:
        message = f"this track is past the limit of {limits.TRACK_VALUES} values"
        raise ContentError(Diagnostic("limit", message, scope.position_of(record), "count in larger steps"))
    return Track(kind="number", least=least, most=most, start=first, **known)


def _with_levels(scope: Scope, record: Mapping[str, Any], known: Mapping[str, Any], version: int) -> Track:
    """The levels are texts, or the records of a list elsewhere, each known by its `id`."""
    given = record["levels"]
    items, field = (
        (scope.lookup(_for_version(given["from"], version)), written(given.get("title", "title")))
        if isinstance(given, Mapping)
        else (given, "text")
    )
    if isinstance(items, Mapping):
        items, keys = list(items.values()), list(items)
    elif not isinstance(items, list) or not items or "min" in record or "max" in record:
        raise _fault(
            scope, record, "this track needs a list of levels, and no numbers", "give `levels`, or `max`"
        )
    else:
        keys = []
    if any(isinstance(each, Mapping) and field not in each for each in items):
        raise _fault(
            scope, record, f"not every level has a `{field}`", "name the field to print, with `title`"
        )
    titles = tuple(each[field] if isinstance(each, Mapping) else each for each in items)
    keys = keys or [
        each.get("id", title) if isinstance(each, Mapping) else each
        for each, title in zip(items, titles, strict=True)
    ]
    names = tuple(str(written(each)) for each in keys)
    track = Track(
        kind="levels",
        least=0,
        most=len(items) - 1,
        start=0,
        levels=titles,
        level_names=names,
        items=tuple(items),
        **known,
    )
    if (start := level_of(track, record.get("start", names[0]))) is None:
        message, at = (
            f"`{track.id}` has no level `{record['start']}`",
            scope.game.position((*track.path, "start")),
        )
        raise ContentError(Diagnostic("play-target", message, at, suggest(record["start"], names)))
    return replace(track, start=start)


def _for_version(path: str, version: int) -> Text:
    """In a path, `[version]` picks a list's first item for version 1, and so on."""
    return Text(written(path).replace("[version]", f".{version - 1}"), path_of(path))


def _whole(value: Any) -> int:
    if not isinstance(found := number(written(value)), int):
        raise Unworkable(f"{found} is not a whole number", "a track moves in whole steps")
    return found


def _fault(scope: Scope, record: Mapping[str, Any], message: str, hint: str) -> ContentError:
    return ContentError(Diagnostic("bad-value", message, scope.position_of(record), hint))
