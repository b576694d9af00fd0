"""A schema's marks of secrecy are all honoured, or the schema is refused."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from tablepack.model.shape import MARK, Schema

HOLDS_DATA = ("const", "default", "enum", "examples", "x-component")
HOLDS_NAMES = (
    "properties",
    "patternProperties",
    "$defs",
    "definitions",
    "dependentSchemas",
    "dependentRequired",
)
_FOLLOWED = (
    *("properties", "patternProperties", "$defs", "definitions", "additionalProperties"),
    *("items", "prefixItems", "allOf", "anyOf", "oneOf", "then", "else"),
)
"""The keywords through which a `Shape` finds a mark."""
_LOOKALIKES = (MARK, "audience", "secret", "x-secret")


def unhonoured_marks(schema: Schema) -> Iterator[str]:
    """A message for each mark that would leave its secret in the open. References are already linked."""
    found = list(_schemas(schema, None, set()))
    has_marks = any(MARK in each for each, _ in found)
    for each, detour in found:
        if MARK in each and detour:
            yield f"`{MARK}` cannot hide anything from under `{detour}`; put it on the field itself"
        for keyword in each:
            if keyword != MARK and get_close_matches(keyword.casefold(), _LOOKALIKES, cutoff=0.8):
                yield f"`{keyword}` hides nothing; did you mean `{MARK}`?"
            if keyword in ("$dynamicRef", "$recursiveRef") and has_marks:
                yield f"`{MARK}` cannot be followed through `{keyword}`; use `$ref`"


def marks_in(schema: object) -> list[list[str]]:
    """The audiences of each mark in a schema, or in a list of them."""
    return [each[MARK] for each, _ in _schemas(schema, None, set()) if MARK in each]


def _schemas(
    node: Any, detour: str | None, seen: set[tuple[int, bool]]
) -> Iterator[tuple[Schema, str | None]]:
    """Every schema inside this one, with the first keyword on the way that a `Shape` does not follow."""
    if isinstance(node, list):
        for item in node:
            yield from _schemas(item, detour, seen)
    elif isinstance(node, dict) and (id(node), bool(detour)) not in seen:
        seen.add((id(node), bool(detour)))
        yield node, detour
        for keyword, value in node.items():
            if keyword not in HOLDS_DATA:
                inside = list(value.values()) if keyword in HOLDS_NAMES and isinstance(value, dict) else value
                yield from _schemas(inside, detour or (None if keyword in _FOLLOWED else keyword), seen)
