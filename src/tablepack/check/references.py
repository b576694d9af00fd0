"""Every reference leads somewhere, even in text that no variant prints."""

import re
from collections.abc import Iterator, Mapping

from tablepack.check.variants import every_variant
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import DataPath, Finding, check
from tablepack.layouts.briefs import playing_of
from tablepack.model.game import Game
from tablepack.resolve.scope import REFERENCE, Scope
from tablepack.wording import suggest

_NEAR_REFERENCE = re.compile(r"(?<![${])\{([\w.]+)\}|\$(\w+(?:\.\w+)*)")
_BLANK = re.compile(r"\]\(track:([^)\s]*)\)")
_COMPONENT_LINK = re.compile(r"\]\(component:([^)\s]*)\)")


@check("unresolved-reference", needs=[])
def unresolved_references(game: Game) -> Iterator[Diagnostic]:
    """Each `${reference}` leads somewhere, and can be worded as asked."""
    # One that fails in some variants only is left to the build, which knows where it prints.
    scopes = [each.private for each in every_variant(game) if "rules" not in game.invalid]
    resolved: set[str] = set()
    expressions = {
        *(each.path for each in game.config.computed.values()),
        *(each.expect.path for each in game.config.checks),
    }
    for path, text in ((path, text) for path, text in game.prose() if path not in expressions):
        for match in REFERENCE.finditer(text):
            if match[0] not in resolved:
                yield from (faults := _faults_in_every_variant(scopes, match, path))
                resolved |= set() if faults else {match[0]}


def _faults_in_every_variant(scopes: list[Scope], match: re.Match[str], path: DataPath) -> list[Diagnostic]:
    faults: list[Diagnostic] = []
    for scope in scopes:
        try:
            scope.fill(match, path)
        except ContentError as error:
            faults = faults or list(error.diagnostics)
        else:
            return []
    return faults


@check("broken-link", needs=[])
def broken_component_links(game: Game) -> Iterator[Finding]:
    """Each link to a component names one of the game's."""
    known = [entry.id for entry in game.config.components]
    for path, text in game.prose():
        for match in _COMPONENT_LINK.finditer(text):
            if match[1] not in known:
                message = f"this links to `{match[1]}`, and the game has no such component"
                yield Finding(path, message, suggest(match[1], known), match[0])


@check("play-target", needs=[], needs_sound_game=True)
def blanks_name_tracks(game: Game) -> Iterator[Finding]:
    """Each `go`, `show`, condition, effect and blank names a step, piece, track or level that is there."""
    blanks = [
        (path, found) for path, text in game.prose() if "](track:" in text for found in _BLANK.finditer(text)
    ]
    tracks = [track for each in every_variant(game) if blanks for track in playing_of(each, 1).play.tracks]
    known = dict.fromkeys(["timer", *(track.id for track in tracks)]) | {
        f"{track.id}.{field}": None
        for track in tracks
        for item in track.items
        for field in (item if isinstance(item, Mapping) else ())
    }
    for path, found in blanks:
        if found[1] not in known:
            yield Finding(
                path, f"there is no track `{found[1]}` to fill this blank", suggest(found[1], known), found[0]
            )


@check("near-reference", needs=["rules"], severity="warning")
def near_references(game: Game) -> Iterator[Finding]:
    """No text has `{name}` or `$name` where `${name}` would print a value."""
    rules = game.data["rules"]
    names = {"variant", *game.config.computed, *(rules if isinstance(rules, dict) else ())}
    for path, text in game.prose():
        for match in _NEAR_REFERENCE.finditer(text) if "{" in text or "$" in text else ():
            if (name := match[1] or match[2]).partition(".")[0] in names:
                yield Finding(path, f"`{match[0]}` prints as typed", f"write `${{{name}}}`", match[0])
