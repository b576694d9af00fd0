"""Refusing a row that changes a value, and saying where that value can be changed."""

from textwrap import indent

from tablepack.authoring.preview.overrides import override_for
from tablepack.authoring.preview.tracing.sources import Source
from tablepack.authoring.review.plain.reading import Value
from tablepack.authoring.review.refusal import Refusal
from tablepack.extension import DataPath
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.scope import REFERENCE, Scope
from tablepack.resolve.view import View, path_of


def changed_value(value: Value, resolved: ResolvedGame) -> Refusal:
    message = f"this changes or drops {{{value.shown}}}, which is filled in from `{value.source}`"
    return Refusal("changed-value", message, f"keep it as it is, in its braces{_other_way(value, resolved)}")


def _other_way(value: Value, resolved: ResolvedGame) -> str:
    game, reference = resolved.game, REFERENCE.fullmatch(value.source)
    if not reference:
        return ""
    name, scope = reference[1].partition("|")[0].strip(), resolved.views["facilitator"]
    if not (path := _typed_at(name, scope)):
        return ". It is worked out from the game's other values, and follows them"
    position, opening = game.position(path), ". To change it everywhere,"
    if path in dict(game.prose()):
        return f"{opening} change the row that has only “{scope.find(name, scope.rules)}”"
    override = override_for(Source("", position, path=path), game)
    if override is None:
        return f"{opening} edit {position}"
    if not override.lines:
        return f"{opening} run `{override.command}`, and edit the copy"
    at, lines = override.position, indent(override.lines.strip("\n"), "    ")
    place = at.file if override.command else str(at)
    return f"{opening} write this in {place}, with the new value:\n{lines}"


def _typed_at(name: str, scope: Scope) -> DataPath:
    """Give the path of what a reference names. It is empty for a value that is worked out."""
    parent, _, key = name.rpartition(".")
    holder = scope.find(parent, scope.rules) if parent else scope.rules
    return (*path_of(holder), key) if isinstance(holder, View) and key in list(holder) else ()
