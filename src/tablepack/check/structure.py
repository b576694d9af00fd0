"""Checks that hold for any game: ids are unique, and names lead somewhere."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from tablepack.extension import Finding, check
from tablepack.model.component import START_HERE
from tablepack.model.document import Text
from tablepack.model.game import Game
from tablepack.model.palette import DEFAULT_PALETTE, STOCK_COLOURS
from tablepack.model.variants import applies, as_list, axis_key, only_of
from tablepack.schema.secrecy import marks_in
from tablepack.wording import suggest

_TEMPLATE_NAMES = ("card", "colours", "component", "game", "ink", "source", "variant")
_DECK_KEYS = ("size", "each", "shared_back", "deal", "gutter", "singly")
_SHEET_KEYS = ("pages", "sides", "orientation", "screen", "reference", "read_first", "overleaf")


@check("duplicate-id", needs=[])
def duplicate_ids(game: Game) -> Iterator[Finding]:
    """No two items of one list have the same `id`."""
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


@check("unknown-variant", needs=[])
def unknown_variants(game: Game) -> Iterator[Finding]:
    """Each `only` names axes and values that the game has, and so does `first_game`."""
    for name, given in game.config.axes.items():
        first, choices = given.first_game, game.axes.get(name)
        if first is not None and choices and axis_key(first) not in map(axis_key, choices):
            yield Finding(
                (*given.path, "first_game"), f"`{name}` is never `{first}`", suggest(first, choices)
            )
    for place, item in game.walk():
        if not isinstance(only := only_of(item), dict):
            continue
        path = (*place, "only")
        for axis, values in only.items():
            if axis not in game.axes:
                yield Finding((*path, axis), f"this game has no axis `{axis}`", suggest(axis, game.axes))
            elif known := game.axes[axis]:
                for value in as_list(values):
                    if axis_key(value) not in map(axis_key, known):
                        yield Finding((*path, axis), f"`{axis}` is never `{value}`", suggest(value, known))


@check("bad-component", needs=[])
def bad_components(game: Game) -> Iterator[Finding]:
    """A component has a known audience, something to print, and no key of the other kind."""
    for entry in game.config.components:
        if entry.id == START_HERE:
            yield Finding((*entry.path, "id"), f"tablepack makes `{START_HERE}` itself", "choose another id")
        if entry.audience not in game.audiences:
            hint = suggest(entry.audience, game.audiences) + " (or declare it under `audiences`)"
            yield Finding((*entry.path, "audience"), f"this game has no audience `{entry.audience}`", hint)
        if entry.source_from and entry.secret_fields:
            message = "`secret` marks a whole file, and this source is only part of one"
            yield Finding((*entry.path, "secret"), message, "put it on that file's entry under `data`")
        if not (entry.source or entry.source_from) and entry.layout and entry.needs_source:
            yield Finding(
                entry.path, f"`{entry.id}` has nothing to print", "give it a `source` or a `template`"
            )
        for key in sorted(entry.given.intersection(_SHEET_KEYS if entry.kind == "deck" else _DECK_KEYS)):
            yield Finding((*entry.path, key), f"`{key}` means nothing on a {entry.kind}", "remove it")


@check("bad-value", needs=[])
def bad_data_entries(game: Game) -> Iterator[Finding]:
    """An entry under `data` has a name that templates can use, and is shown to audiences that exist."""
    picking = [(name, axis) for name, axis in game.config.axes.items() if axis.folder]
    for name, entry in (*game.config.data.items(), *picking):
        if name in _TEMPLATE_NAMES:
            message = f"templates already have a `{name}`, which would hide this one"
            yield Finding(entry.path, message, "choose another name")
    for audience in _named_audiences(game):
        if audience not in game.audiences:
            yield Finding(
                audience.path, f"this game has no audience `{audience}`", suggest(audience, game.audiences)
            )


@check("wrong-choice", needs=[])
def unknown_colours(game: Game) -> Iterator[Finding]:
    """A colour that is given by name is in the palette, or is a plain one such as `red`."""
    known = [*DEFAULT_PALETTE, *game.config.palette, *STOCK_COLOURS]
    for path, name in ((path, name) for path, name in game.prose() if path[-1] == "colour"):
        is_named = name.isidentifier() and game.documents[str(path[0])].shape.along(path[1:])[-1].all(
            "format"
        )
        if is_named and re.sub("^on_|_(fill|tint)$", "", name.lower()) not in map(str.lower, known):
            yield Finding(path, f"there is no colour `{name}`", suggest(name, known))


@check("bad-schema", needs=[])
def misspelt_audiences(game: Game) -> Iterator[Finding]:
    """No schema shows a secret to an audience whose name is nearly one of the game's."""
    reported = set(_named_audiences(game))
    for key, document in game.documents.items():
        for name in {name for mark in marks_in(document.shape.schemas) for name in mark} - reported:
            if name not in game.audiences and get_close_matches(name.casefold(), game.audiences, cutoff=0.8):
                message = f"this file's schema shows a secret to `{name}`, and the game has no such audience"
                yield Finding((key,), message, suggest(name, game.audiences))


def _named_audiences(game: Game) -> list[Text]:
    data = game.config.data.values()
    named = [entry.audiences or () for entry in data]
    named += [who for entry in (*data, *game.config.components) for who in entry.secret_fields.values()]
    return [audience for audiences in named for audience in audiences]
