"""Schema files, with each `$ref` replaced by its target so that nothing is ever fetched."""

import json
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, unquote, urldefrag, urljoin

from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.model.shape import Schema, Shape
from tablepack.schema.secrecy import HOLDS_DATA, HOLDS_NAMES, unhonoured_marks
from tablepack.sources.text import read_text
from tablepack.wording import suggest
from tablepack.workspace import BUNDLED, Workspace

_OUR_KEYWORDS = ["x-audiences", "x-phrases", "x-prose", "x-component"]


class Schemas:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._has_own_files = False
        self._files: dict[str, Any] = {}
        self._linked: dict[int, dict[str, Any]] = {}

    def load(self, name: str, asked_at: Position) -> Schema:
        try:
            schema: Schema = self._link(self._file(name, asked_at), name)
            Shape([schema])
        except RecursionError:
            self._linked.clear()
            raise _bad_schema(name, "a `$ref` leads only back to itself") from None
        except ContentError:
            self._linked.clear()  # half-linked schemas would accept anything
            raise
        for message in unhonoured_marks(schema) if self._has_own_files else ():
            raise _bad_schema(name, message)
        return schema

    def layouts(self) -> list[str]:
        names = (PurePosixPath(name) for name in self._workspace.names("schemas", ".json"))
        return [name.stem for name in names if name.parent.parts == ("kit",)]

    def _file(self, name: str, asked_at: Position) -> Any:
        if name not in self._files:
            path = self._workspace.find("schemas", name)
            if path is None:
                hint = suggest(name, self._workspace.names("schemas", ".json"))
                raise ContentError(Diagnostic("missing-file", f"there is no schema `{name}`", asked_at, hint))
            text = read_text(path, f"schemas/{name}")
            try:
                schema = json.loads(text)
            except json.JSONDecodeError as error:
                raise _bad_schema(name, f"this is not valid JSON: {error.msg}", error.lineno) from None
            # The test suite holds the bundled schemas to the metaschema, which is slow.
            if not (bundled := BUNDLED / "schemas" / name).is_file() or bundled.read_bytes() != text.encode():
                _hold_to_metaschema(text, name)
                self._has_own_files = True
            self._files[name] = schema
        return self._files[name]

    def _link(self, node: Any, name: str) -> Any:
        if isinstance(node, list):
            return [self._link(item, name) for item in node]
        if not isinstance(node, dict):
            return node
        if id(node) not in self._linked:
            linked = self._linked[id(node)] = {}  # registered first, as a schema may contain itself
            for keyword, value in node.items():
                if keyword in HOLDS_NAMES:
                    linked[keyword] = {key: self._link(child, name) for key, child in value.items()}
                elif keyword not in ("$ref", "$id", "$schema"):
                    linked[keyword] = value if keyword in HOLDS_DATA else self._link(value, name)
            if "$ref" in node:
                linked["allOf"] = [*linked.get("allOf", ()), self._target(node["$ref"], name)]
        return self._linked[id(node)]

    def _target(self, reference: str, name: str) -> Any:
        address = urljoin(quote(name), reference)
        file = urldefrag(address).url
        resource = DRAFT202012.create_resource(self._file(unquote(file), Position(f"schemas/{name}")))
        try:
            node = Registry().with_resource(file, resource).resolver().lookup(address).contents
        except (Unresolvable, TypeError, ValueError):  # the last two are a pointer that leads into a value
            node = None
        if not isinstance(node, dict | bool):
            raise _bad_schema(name, f"`$ref` points at `{reference}`, and there is no schema there")
        return self._link(node, unquote(file))


@lru_cache(maxsize=256)  # each game, each edition and each save reads the same files again
def _hold_to_metaschema(text: str, name: str) -> None:
    from jsonschema import Draft202012Validator

    schema = json.loads(text)
    strings = {"type": "array", "items": {"type": "string"}}
    metaschema = {
        "$id": "urn:tablepack:metaschema",
        "$dynamicAnchor": "meta",
        "$ref": "https://json-schema.org/draft/2020-12/schema",  # jsonschema ships its own copy
        "properties": {
            "x-audiences": strings,
            "x-phrases": strings,
            "x-prose": {"type": ["boolean", "null"]},
        },
        "propertyNames": {"not": {"pattern": "^x-", "not": {"enum": _OUR_KEYWORDS}}},
    }
    validator = Draft202012Validator(metaschema, format_checker=Draft202012Validator.FORMAT_CHECKER)
    for error in validator.iter_errors(schema):
        problem = error.message
        if error.validator == "not":
            problem = f"there is no keyword `{error.instance}`; {suggest(error.instance, _OUR_KEYWORDS)}"
        raise _bad_schema(name, f"this schema is wrong at {error.json_path}: {problem}")
    if not isinstance(schema, dict):
        raise _bad_schema(name, "a schema file holds one JSON object")


def _bad_schema(name: str, message: str, line: int = 1) -> ContentError:
    hint = "schemas are JSON Schema 2020-12, plus `x-audiences`, `x-phrases` and `x-prose`"
    return ContentError(Diagnostic("bad-schema", message, Position(f"schemas/{name}", line), hint))
