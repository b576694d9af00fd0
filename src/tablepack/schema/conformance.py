"""Holding a file to its schema, in words that a designer can act on."""

import re
from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from tablepack.diagnostics import Diagnostic
from tablepack.extension import DataPath
from tablepack.model.document import Document
from tablepack.model.shape import Schema, Shape
from tablepack.model.variants import as_list
from tablepack.sources.slips import spacing_slip
from tablepack.wording import suggest

_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "yes or no",
    "array": "a list",
    "object": "a set of `key: value` lines",
    "null": "empty",
}
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "exclusiveMaximum": "must be less than {}",
    "minItems": "needs {} or more items",
    "maxItems": "takes at most {} items",
    "minLength": "needs {} or more characters",
    "maxLength": "takes at most {} characters",
    "minProperties": "needs {} or more keys",
    "maxProperties": "takes at most {} keys",
    "uniqueItems": "lists the same item twice",
    "pattern": "is not in the right form",
}
_OUR_WORD_FOR = dict.fromkeys(["amount", "count", "number", "qty", "quantity"], "copies")


def validated(
    document: Document, schema: Schema, extra_keys: Collection[str] = ()
) -> tuple[Document, list[Diagnostic]]:
    """The document with its defaults filled in, and the ways in which it does not fit."""
    document = replace(document, data=_with_defaults(document.data, document.shape))
    errors = Draft202012Validator(schema).iter_errors(document.data)
    faults = [fault for error in errors for fault in _explain(error, document)]
    allowed = {at for path, at in document.keys.items() if path and path[-1] in extra_keys}
    # Every row of a spreadsheet shares its heading, which need be reported only once.
    unknown = {
        f.position: f for f in reversed(faults) if f.code == "unknown-key" and f.position not in allowed
    }
    return document, [f for f in faults if f.code != "unknown-key" or unknown.get(f.position) is f]


def _with_defaults(value: Any, shape: Shape) -> Any:
    """This comes after merging, so that no default hides a typed value."""
    if isinstance(value, list):
        return [_with_defaults(item, shape.item) for item in value]
    if not isinstance(value, dict):
        return value
    typed = {key: _with_defaults(child, shape.child(key)) for key, child in value.items()}
    return typed | {key: deepcopy(default) for key, default in shape.defaults.items() if key not in typed}


def _explain(error: ValidationError, document: Document) -> Iterator[Diagnostic]:
    path: DataPath = tuple(error.absolute_path)
    schema: Any = error.schema
    rule: Any = error.validator_value
    value: Any = error.instance
    shape, name, position = Shape([schema]), _name(path), document.position(path)
    hint = _description(shape) or "see docs/fields.md"
    if error.validator in ("anyOf", "oneOf") and (nearest := _nearest_alternative(error)):
        for cause in nearest:
            yield from _explain(cause, document)
    elif error.validator == "additionalProperties":
        yield from _unknown_keys(value, schema, path, document)
    elif error.validator == "required":
        for key in (key for key in rule if key not in value):
            about = _description(shape.child(key))
            hint = f"add `{key}:`. {about}".strip()
            yield Diagnostic("missing-key", f"{name} has no `{key}`", position, hint)
    elif error.validator in ("enum", "const"):
        message = f"{name} cannot be {_shown(value)}"
        yield Diagnostic("wrong-choice", message, position, suggest(value, shape.choices))
    elif error.validator == "type" and path and "string" in as_list(rule) and isinstance(value, dict | list):
        slip = "an unquoted colon or brace" if isinstance(value, dict) else "a leading bracket or dash"
        message = f"{name} should be text, but {slip} makes it {_shown(value)}"
        yield Diagnostic("wrong-type", message, position, 'put the whole text in "double quotes"')
    elif error.validator == "type" and isinstance(value, str) and (found := spacing_slip(value, position)):
        yield found
    elif error.validator == "type" or (error.context and (shape.types or shape.choices)):
        wanted = [f"`{choice}`" for choice in shape.choices] + [_TYPES[kind] for kind in sorted(shape.types)]
        yield Diagnostic(
            "wrong-type", f"{name} should be {' or '.join(wanted)}, not {_shown(value)}", position, hint
        )
    elif error.validator in _BOUNDS:
        subject = f"{name} is {_shown(value)}, and" if isinstance(value, int | float) else name
        if error.validator == "pattern":
            subject = _shown(value)
        yield Diagnostic(
            "bad-value", f"{subject} {_BOUNDS[str(error.validator)].format(rule)}", position, hint
        )
    else:
        yield Diagnostic("bad-value", f"{name} breaks its schema's `{error.validator}` rule", position, hint)


def _unknown_keys(value: Any, schema: Schema, path: DataPath, document: Document) -> Iterator[Diagnostic]:
    known = schema.get("properties", {})
    for key in value:
        if key not in known and not any(re.search(p, key) for p in schema.get("patternProperties", ())):
            hint = suggest(_OUR_WORD_FOR[key] if _OUR_WORD_FOR.get(key) in known else key, known)
            if value[key] is None and (" " in key or not hint.startswith("did you")):
                hint = 'a comma ends the text inside { }: put the whole text in "double quotes"'
            position = document.key_position((*path, key))
            yield Diagnostic("unknown-key", f"unknown key `{key}` in {_name(path)}", position, hint)


def _nearest_alternative(error: ValidationError) -> list[ValidationError]:
    """The faults of the alternative that the designer most likely meant."""
    alternatives: dict[object, list[ValidationError]] = {}
    for cause in error.context:
        alternatives.setdefault(cause.relative_schema_path[0], []).append(cause)
    of_right_kind = [
        causes
        for causes in alternatives.values()
        if not any(cause.validator in ("type", "enum", "const") and not cause.path for cause in causes)
    ]
    if not of_right_kind and isinstance(error.instance, str):
        of_right_kind = [causes for causes in alternatives.values() if causes[0].validator == "enum"]
    return min(of_right_kind, key=len, default=[])


def _description(shape: Shape) -> str:
    return str(next(iter(shape.all("description")), ""))


def _name(path: DataPath) -> str:
    if not path:
        return "this file"
    return f"item {path[-1] + 1} of {_name(path[:-1])}" if isinstance(path[-1], int) else f"`{path[-1]}`"


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return _TYPES["object" if isinstance(value, dict) else "array"]
    return "empty" if value in (None, "") else f"`{' '.join(str(value)[:40].split())}`"
