"""Checks that hold for any game: ids are unique, and names lead somewhere."""

from collections.abc import Iterator
from difflib import get_close_matches

from tablepack.extension import Finding
from tablepack.game import MANIFEST, START_HERE, Game, applies, axis_key, listed
from tablepack.validate.secrecy import marks_in
from tablepack.wording import suggest
from tablepack.workspace import Workspace

_TEMPLATE_NAMES = ("card", "colours", "component", "game", "ink", "source", "variant")
_DECK_KEYS = ("size", "each", "shared_back")
_SHEET_KEYS = ("pages", "sides", "orientation", "accessible")


def duplicate_ids(game: Game) -> Iterator[Finding]:
    for path, value in game.walk():
        first_use: dict[str, int] = {}
        for index, item in enumerate(value if isinstance(value, list) else ()):
            if isinstance(item, dict) and isinstance(item.get("id"), str | int):
                earlier = first_use.setdefault(str(item["id"]), index)
                if earlier != index and _share_a_variant(game, value[earlier], item):
                    line = game.position((*path, earlier, "id")).line
                    message = f"the id `{item['id']}` is already used on line {line}"
                    yield Finding((*path, index, "id"), message, "give each item an id of its own")


def _share_a_variant(game: Game, first: object, second: object) -> bool:
    return any(applies(first, variant) and applies(second, variant) for variant in game.variants() or [{}])


def unknown_variants(game: Game) -> Iterator[Finding]:
    for path, only in game.walk():
        if path[-1] != "only" or not isinstance(only, dict):
            continue
        for axis, values in only.items():
            if axis not in game.axes:
                yield Finding((*path, axis), f"this game has no axis `{axis}`", suggest(axis, game.axes))
            elif known := game.axes[axis]:
                for value in listed(values):
                    if axis_key(value) not in map(axis_key, known):
                        yield Finding((*path, axis), f"`{axis}` is never `{value}`", suggest(value, known))


def bad_components(game: Game) -> Iterator[Finding]:
    for index, component in enumerate(game.manifest["components"]):
        at = (MANIFEST, "components", index)
        if component["id"] == START_HERE:
            yield Finding((*at, "id"), f"tablepack makes `{START_HERE}` itself", "choose another id")
        if (audience := component["audience"]) not in game.audiences:
            hint = suggest(audience, game.audiences) + " (or declare it under `audiences`)"
            yield Finding((*at, "audience"), f"this game has no audience `{audience}`", hint)
        if "source" not in component and "template" not in component:
            yield Finding(
                at, f"`{component['id']}` has nothing to print", "give it a `source` or a `template`"
            )
        for key in _SHEET_KEYS if component["kind"] == "deck" else _DECK_KEYS:
            if key in component:
                yield Finding((*at, key), f"`{key}` means nothing on a {component['kind']}", "remove it")


def bad_data_entries(game: Game) -> Iterator[Finding]:
    for section in ("data", "axes"):
        for name, entry in game.manifest[section].items():
            if name in _TEMPLATE_NAMES and (section == "data" or "from" in entry):
                message = f"templates already have a `{name}`, which would hide this one"
                yield Finding((MANIFEST, section, name), message, "choose another name")
            for index, audience in enumerate(entry.get("audiences", ())):
                if audience not in game.audiences:
                    at = (MANIFEST, section, name, "audiences", index)
                    yield Finding(
                        at, f"this game has no audience `{audience}`", suggest(audience, game.audiences)
                    )


def misspelt_audiences(game: Game) -> Iterator[Finding]:
    """A schema may serve games with other sides, so only a near miss is a fault."""
    for key, shape in game.shapes.items():
        for name in {name for mark in marks_in(shape.schemas) for name in mark} - set(game.audiences):
            is_declared = name in game.manifest["data"].get(key, {}).get("audiences", ())
            if not is_declared and get_close_matches(name.casefold(), game.audiences, cutoff=0.8):
                message = f"this file's schema shows a secret to `{name}`, and the game has no such audience"
                yield Finding((key,), message, suggest(name, game.audiences))


def missing_templates(game: Game, workspace: Workspace) -> Iterator[Finding]:
    named = [((MANIFEST, "stylesheet"), game.manifest.get("stylesheet"), ".css")]
    components = enumerate(game.manifest["components"])
    for path, name, ending in [
        *named,
        *(((MANIFEST, "components", i, "template"), each.get("template"), ".html") for i, each in components),
    ]:
        if name is not None and workspace.find("templates", name) is None:
            hint = suggest(name, workspace.names("templates", ending))
            yield Finding(path, f"there is no `{name}` in templates/", hint)
