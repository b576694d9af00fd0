"""A game's tracks, as templates/play/types.d.ts describes them."""

import re
from collections.abc import Mapping
from functools import lru_cache

from tablepack.diagnostics import ContentError
from tablepack.model.game import Game
from tablepack.play.steps import Play
from tablepack.play_page.prose import Json, Prose, icon
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.playing.tracks import declared_tracks, read_tracks
from tablepack.resolve.view import visible

_FIELD_BLANK = re.compile(r"\]\(track:([^.)\s]+)\.([^)\s]+)\)")


def tracks(resolved: ResolvedGame, play: Play, prose: Prose) -> list[Json]:
    """A track brings only those fields of its records that some blank in the game's words asks for."""
    blanks = _field_blanks(resolved.game)
    return [
        {
            "id": track.id,
            "title": prose.line(track.title),
            "text": prose.line(track.words("text")),
            "icon": icon(track.words("icon")),
            "kind": track.kind,
            "min": track.least,
            "max": track.most,
            "start": int(track.start),
            "labels": prose.lines(track.labels),
            "place": place,
            "secret": track.is_secret or not _table_may_read(resolved, at),
            "isEntered": any(at in step.entries for step in play.steps),
            "fields": {
                field: prose.lines(_field(item, field) for item in track.items)
                for name, field in blanks
                if name == track.id
            },
        }
        for at, (track, place) in enumerate(zip(play.tracks, play.places, strict=True))
    ]


@lru_cache(maxsize=4)
def _field_blanks(game: Game) -> list[tuple[str, str]]:
    return sorted(
        {each for _, text in game.prose() if "](track:" in text for each in _FIELD_BLANK.findall(text)}
    )


def _field(item: object, field: str) -> object:
    return visible(item, field, "") if isinstance(item, Mapping) else ""


def _table_may_read(resolved: ResolvedGame, place: int) -> bool:
    """A track that is not marked is still secret if its title or its levels are."""
    try:
        read_tracks(resolved.public, declared_tracks(resolved.public)[place : place + 1])
    except ContentError:
        return False
    return True
