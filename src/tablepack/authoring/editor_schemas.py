"""Schemas for text editors, in a workspace's .schemas/. A build never reads them, so they hide nothing.

Each is one file that refers to no other, and is written only if some YAML file's first line asks for it.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from tablepack.diagnostics import ContentError, Position
from tablepack.model.shape import Schema
from tablepack.schema.loading import Schemas
from tablepack.schema.secrecy import HOLDS_DATA, HOLDS_NAMES
from tablepack.workspace import Workspace

FOLDER = ".schemas"
_EDITION = "edition/"
"""A schema under this name is for a file that holds only what differs from its parent's."""
_LINE = re.compile(r"(?m)^# yaml-language-server: \$schema=(?:\.\./)+(\.?schemas)/(\S+\.json)")
_WHOLE_FILE_ONLY = ("required", "dependentRequired", "minItems", "minProperties", "if", "then", "else", "not")
_REMOVE = {"description": "Drop this from the parent game.", "const": True}
_REPLACE = {"description": "As a list's first item: take none of the parent game's items.", "const": True}


def schema_line(file: str, schema: str, is_edition: bool) -> str:
    """The comment that ties a file, named as in the workspace, to a schema."""
    return (
        f"# yaml-language-server: $schema={'../' * file.count('/')}{FOLDER}/{_EDITION * is_edition}{schema}"
    )


def relinked(file: str, text: str, is_edition: bool = False) -> str:
    """A bundled file's text as it should be in a workspace, which has no copy of our schemas/."""
    return _LINE.sub(lambda line: schema_line(file, line[2].removeprefix(_EDITION), is_edition), text)


def editor_schemas(workspace: Workspace, files: Iterable[bytes]) -> dict[str, bytes]:
    """The schemas that these files ask for, by their names in the workspace."""
    lines = (line for raw in files for line in _LINE.findall(raw.decode("utf-8-sig", "replace")))
    found, schemas = {}, Schemas(workspace)
    for name in sorted({name for folder, name in lines if folder == FOLDER and ".." not in name}):
        with suppress(ContentError):  # a comment may name anything, and `check` reports a broken schema
            schema = schemas.load(name.removeprefix(_EDITION), Position(name))
            flat = _Flat(schema, name.startswith(_EDITION)).schema
            found[f"{FOLDER}/{name}"] = (json.dumps(flat, indent=1, ensure_ascii=False) + "\n").encode()
    return found


class _Flat:
    """A loaded schema may contain itself, through `allOf`. Here each such part goes under `$defs`."""

    def __init__(self, root: Schema, is_edition: bool) -> None:
        self._is_edition = is_edition
        self._numbers: dict[int, str] = {}
        self._parts: dict[str, Any] = {}
        self.schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **self._copy(root)}
        self.schema["$defs"] = self._parts
        if is_edition and "properties" in self.schema:
            self.schema["properties"]["remove"] = _REMOVE

    def _copy(self, node: Any) -> Any:
        if isinstance(node, list):
            return [self._copy(item) for item in node]
        if not isinstance(node, dict):
            return node
        copy: dict[str, Any] = {}
        for keyword, value in node.items():
            if keyword in ("$defs", "definitions") or (self._is_edition and keyword in _WHOLE_FILE_ONLY):
                continue
            if keyword == "allOf":
                copy[keyword] = [self._reference(part) for part in value]
            elif keyword in HOLDS_NAMES:
                copy[keyword] = {name: self._value(child) for name, child in value.items()}
            elif keyword in ("items", "additionalProperties"):
                copy[keyword] = self._value(value, may_replace=keyword == "items")
            elif keyword == "oneOf" and self._is_edition:  # a part of a value may fit several alternatives
                copy["anyOf"] = self._copy(value)
            else:
                copy[keyword] = value if keyword in HOLDS_DATA else self._copy(value)
        return copy

    def _value(self, node: Any, may_replace: bool = False) -> Any:
        if not (self._is_edition and isinstance(node, dict)):
            return self._copy(node)
        words = {"remove": _REMOVE} | ({"replace": _REPLACE} if may_replace else {})
        others = [{"type": "object", "required": [word], "properties": {word: words[word]}} for word in words]
        return {"anyOf": [self._copy(node), *others]}

    def _reference(self, part: Any) -> Schema:
        if id(part) not in self._numbers:
            number = self._numbers[id(part)] = str(len(self._numbers))
            self._parts[number] = self._copy(part)
        return {"$ref": f"#/$defs/{self._numbers[id(part)]}"}
