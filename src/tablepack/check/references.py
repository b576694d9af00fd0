"""Every reference leads somewhere, even in text that no variant prints."""

import re
from collections.abc import Iterator

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import DataPath
from tablepack.game import Game
from tablepack.validate.view import REFERENCE, Scope
from tablepack.wording import suggest

_COMPONENT_LINK = re.compile(r"\]\(component:([^)\s]*)\)")


def unresolved_references(game: Game, rules_agree: bool) -> Iterator[Diagnostic]:
    """A reference that fails in some variants only is left to the build, which knows where it prints."""
    scopes = [Scope(game, variant, "facilitator") for variant in game.variants()]
    if not scopes or "rules" in game.unsound:
        return
    resolved: set[str] = set()
    for path, text in game.prose():
        for match in REFERENCE.finditer(text):
            if match[0] in resolved:
                continue
            try:
                faults = _faults_in_every_variant(scopes, match, path)
            except Exception:
                if rules_agree:
                    raise
                continue  # an extension cannot derive names from rules that are already reported wrong
            yield from faults
            if not faults:
                resolved.add(match[0])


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


def broken_component_links(game: Game) -> Iterator[Diagnostic]:
    known = [component["id"] for component in game.manifest["components"]]
    for path, text in game.prose():
        for match in _COMPONENT_LINK.finditer(text):
            if match[1] not in known:
                message = f"this links to `{match[1]}`, and the game has no such component"
                yield Diagnostic(
                    "broken-link", message, game.position(path, match[0]), suggest(match[1], known)
                )
