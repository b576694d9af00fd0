"""A part of a data file that a component prints, or that gives the tracks, is held to that use's schema."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.model.config import GameConfig
from tablepack.model.document import Document, Text
from tablepack.model.shape import Schema
from tablepack.schema.loading import Schemas
from tablepack.wording import suggest


@dataclass(frozen=True)
class BorrowedPart:
    entry: str
    """The entry under `data` that it is in."""
    file: str | None
    """In a folder, the one file that it is in. None stands for whichever an axis picks."""
    schema: Schema
    """This is a schema for the whole file, which speaks of the part alone."""


def borrowed_parts(config: GameConfig, game_file: Document, schemas: Schemas) -> Iterator[BorrowedPart]:
    for entry in (each for each in config.components if each.source_from):
        path = entry.source_from or Text()
        position = game_file.position(path.path[1:])
        schema = schemas.load(entry.schema, position) if entry.schema else {}
        if (part := _part(config, path, schema)) is None:
            names = [*(name for name, axis in config.axes.items() if axis.folder), *config.data, "rules"]
            message = f"`{path}` is not part of a file under `data`, so it cannot be held to a layout"
            raise ContentError(Diagnostic("unresolved-reference", message, position, suggest(path, names)))
        yield part
    if config.tracks_from:
        schema = schemas.load("kit/parts/tracks.json", game_file.position(("tracks",)))
        yield from filter(None, [_part(config, config.tracks_from, schema)])


def _part(config: GameConfig, path: str, schema: Schema) -> BorrowedPart | None:
    name, *steps = path.strip().split(".")
    if name in config.axes and (folder := config.axes[name].folder):
        return BorrowedPart(folder, None, _around(steps, schema))
    if name in config.data and config.data[name].folder:
        return BorrowedPart(name, steps[0], _around(steps[1:], schema)) if steps else None
    return BorrowedPart(name, None, _around(steps, schema)) if name in (*config.data, "rules") else None


def _around(steps: Sequence[str], schema: Schema) -> Schema:
    """A step is a key, or else the `id` or the place of an item in a list."""
    for step in reversed(steps):
        by_id = {"items": {"if": {"properties": {"id": {"const": step}}, "required": ["id"]}, "then": schema}}
        in_list = {"prefixItems": [*[True] * min(int(step), 999), schema]} if step.isdecimal() else by_id
        schema = {"properties": {step: schema}, **in_list}
    return schema
