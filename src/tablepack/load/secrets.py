"""What a game keeps secret, gathered by file, so that it holds under whichever name the file is read."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.model.document import Document, Text, descendants
from tablepack.model.shape import MARK, Schema, Shape
from tablepack.wording import suggest


@dataclass(frozen=True)
class Secret:
    place: Path
    """A file, or a folder of them."""
    schema: Schema

    def covers(self, real_name: str) -> bool:
        return real_name.startswith(self._real_name)

    @cached_property
    def _real_name(self) -> str:
        return _real_name(self.place)


def _real_name(path: Path) -> str:
    return f"{path.resolve().as_posix()}/".casefold()  # some file systems ignore letter case


def hiding(fields: Mapping[Text, Sequence[Text]]) -> Schema:
    """A schema that marks these fields, at any depth."""
    schema: dict[str, Any] = {"properties": {name: {MARK: list(who)} for name, who in fields.items()}}
    schema["additionalProperties"] = schema["items"] = schema
    return schema


def with_secrets(
    document: Document, files: Mapping[str | None, Sequence[Path]], secrets: Sequence[Secret]
) -> Document:
    """`files` lie behind each part of the document, or behind the whole under None."""
    real_names = {part: list(map(_real_name, paths)) for part, paths in files.items()}
    found = [
        secret.schema if part is None else {"properties": {part: secret.schema}}
        for part, names in real_names.items()
        for secret in secrets
        if any(map(secret.covers, names))
    ]
    return replace(document, shape=Shape([*document.shape.schemas, *found]))


def missed_fields(
    document: Document, declared: Collection[Text], inherited: Collection[Text], game_file: Document
) -> Iterator[Diagnostic]:
    """A secret that names no field hides nothing, and nor does one whose field is misspelt in some record."""
    if not (declared or inherited):
        return
    records = [(path, value) for path, value in descendants(document.data) if isinstance(value, dict)]
    keys = dict.fromkeys(key for _, record in records for key in record)
    for field in (each for each in declared if each not in keys):
        message = f"there is no field `{field}` to keep secret"
        yield Diagnostic("bad-secret", message, game_file.position(field.path[1:]), suggest(field, keys))
    secret = {*declared, *inherited}
    for field in sorted(secret):
        beside = {key for _, record in records if field in record for key in record}
        for key in get_close_matches(field, keys.keys() - beside - secret, cutoff=0.8):
            for path, record in records:
                if key in record and (beside & set(record) or (not beside and field not in declared)):
                    message = f"`{key}` is not secret, though `{field}` is"
                    hint = f"did you mean `{field}`? If not, give it a name less like it"
                    yield Diagnostic("bad-secret", message, document.key_position((*path, key)), hint)
