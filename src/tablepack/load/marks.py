"""The marks of secrecy that game.yaml puts on files. An edition's marks add to its parent's."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import DataPath
from tablepack.load.borrowed_parts import borrowed_parts
from tablepack.load.secrets import hiding
from tablepack.model.config import ComponentEntry, DataEntry, GameConfig
from tablepack.model.document import Document, Text
from tablepack.model.shape import MARK, Schema
from tablepack.model.variants import as_list
from tablepack.schema.loading import Schemas
from tablepack.schema.secrecy import marks_in
from tablepack.wording import suggest

Reader = DataEntry | ComponentEntry
IsOwn = Callable[[DataPath], bool]
"""It tells whether a key of game.yaml was typed in the game's own file, and not inherited."""


@dataclass(frozen=True)
class Mark:
    reader: str
    """The entry that made it: a name under `data`, or `COMPONENT.source`."""
    place: str
    """The file or folder that it covers, in the game and in every edition of it."""
    schema: Schema
    field: Text | None = None
    """The field that it hides, if it comes from `secret`."""


def marks_of(config: GameConfig, game_file: Document, inherited: Sequence[Mark], is_own: IsOwn) -> list[Mark]:
    marks, readers = list(inherited), list(_readers(config))
    for reader, place, _ in readers:
        if is_own(place.path):  # the entry may now read another file, and its secrets go with it
            moved = (mark for mark in inherited if mark.reader == reader and mark.place != place)
            marks += [replace(mark, place=place) for mark in moved]
    for _, place, entry in readers:
        for word in as_list(entry.reveal):
            marks = _revealed(marks, place, word, game_file) if is_own(word.path) else marks
    for reader, place, entry in readers:
        own = {field: who for field, who in entry.secret_fields.items() if is_own(field.path)}
        marks += [Mark(reader, place, hiding({field: who}), field) for field, who in own.items()]
        audiences = entry.audiences if isinstance(entry, DataEntry) else None
        if audiences is not None and is_own((*entry.path, "audiences")):
            marks.append(Mark(reader, place, {MARK: audiences}))
    return marks


def schema_marks(config: GameConfig, game_file: Document, schemas: Schemas) -> Iterator[Mark]:
    """A parent's schemas go on hiding what they hid, though an edition names other schemas or layouts."""
    for reader, place, entry in _readers(config):
        schema = schemas.load(entry.schema, game_file.position(entry.path[1:])) if entry.schema else {}
        if marks_in(schema):
            yield Mark(reader, place, schema)
    for part in (each for each in borrowed_parts(config, game_file, schemas) if marks_in(each.schema)):
        whole = next((place for name, place, _ in _readers(config) if name == part.entry), "rules.yaml")
        yield Mark(part.entry, f"{whole}/{part.file}.yaml" if part.file else whole, part.schema)


def _readers(config: GameConfig) -> Iterator[tuple[str, Text, Reader]]:
    for name, entry in config.data.items():
        if place := entry.file or entry.folder:
            yield name, place, entry
    for component in config.components:
        if component.source:
            yield f"{component.id}.source", component.source, component


def _revealed(marks: Sequence[Mark], place: str, word: Text, game_file: Document) -> list[Mark]:
    here = [mark for mark in marks if _plain(mark.place) == _plain(place)]
    lifted = {id(mark) for mark in here if word in ("all", mark.field)}
    if not lifted:
        message = f"the parent game has no secret `{word}` to reveal in {place}"
        hint = suggest(word, [*(mark.field for mark in here if mark.field), "all"]) if here else "delete this"
        raise ContentError(Diagnostic("bad-secret", message, game_file.position(word.path[1:]), hint))
    return [mark for mark in marks if id(mark) not in lifted]


def _plain(place: str) -> str:
    """Two spellings that differ only in this way name the same file."""
    return re.sub(r"\.yml$", ".yaml", place.casefold().removeprefix("./").rstrip("/"))
