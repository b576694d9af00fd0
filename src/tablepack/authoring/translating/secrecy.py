"""An entry's note says who may see its text, so that a secret's translation is never offered for another."""

from collections.abc import Collection

import polib

from tablepack.wording import listed, one_line

_SECRET = "SECRET:"
_FOR_NO_PLAYER = f"{_SECRET} the players must not see this text."


def note_on(readers: Collection[str]) -> str:
    if "table" in readers:
        return ""
    if readers:
        return f"{_SECRET} only {listed(['the facilitator', *sorted(readers)])} may see this text."
    return _FOR_NO_PLAYER


def may_lend(old: polib.POEntry, new: polib.POEntry) -> bool:
    """Say whether everyone who will see the new entry could see the old one."""
    if _note(new) == _FOR_NO_PLAYER:
        return True
    # A retired entry has lost its note and its places, and so has one that a tool has stripped.
    return bool(old.occurrences) and _note(old) in ("", _note(new))


def _note(entry: polib.POEntry) -> str:
    _, secret, rest = one_line(entry.comment).partition(_SECRET)
    return secret and f"{secret}{rest.partition('.')[0]}."
