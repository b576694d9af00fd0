"""What a schema says about one place in the data."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any

from tablepack.extension import DataPath

Schema = Mapping[str, Any]
MARK = "x-audiences"
"""The keyword that says who may see a value."""
PROSE = "x-prose"
"""The keyword that says whether a value, and all inside it, is words for people or a name."""


class Shape:
    """Every schema that could apply to a value. References are already replaced by their targets."""

    def __init__(
        self, schemas: Iterable[Schema | bool] = (), children: Mapping[str, "Shape"] | None = None
    ) -> None:
        self.schemas = list(schemas)
        self._branches = [branch for schema in self.schemas for branch in _branches(schema)]
        self._children = dict(children or {})

    def child(self, key: str) -> "Shape":
        if key not in self._children:
            self._children[key] = Shape(each for branch in self._branches for each in _for_key(branch, key))
        return self._children[key]

    @cached_property
    def item(self) -> "Shape":
        return Shape(self.all("items") + [schema for row in self.all("prefixItems") for schema in row])

    def along(self, path: DataPath) -> list["Shape"]:
        """This one, and the one at each step of the path."""
        return list(
            accumulate(
                path, lambda at, step: at.item if isinstance(step, int) else at.child(step), initial=self
            )
        )

    def all(self, keyword: str) -> list[Any]:
        return [branch[keyword] for branch in self._branches if keyword in branch]

    @cached_property
    def types(self) -> frozenset[str]:
        found = self.all("type")
        return frozenset(name for entry in found for name in ([entry] if isinstance(entry, str) else entry))

    @cached_property
    def fields(self) -> list[str]:
        return [name for properties in self.all("properties") for name in properties]

    @cached_property
    def required(self) -> set[str]:
        return {key for keys in self.all("required") for key in keys}

    @cached_property
    def choices(self) -> list[Any]:
        return [choice for choices in self.all("enum") for choice in choices] + self.all("const")

    @cached_property
    def defaults(self) -> dict[str, Any]:
        # A default inside one of several alternatives might be an unknown key to the others.
        certain = (branch for schema in self.schemas for branch in _branches(schema, alternatives=False))
        keys = (key for branch in certain for key in branch.get("properties", {}))
        return {key: found[0] for key in keys if (found := self.child(key).all("default"))}

    def says_prose(self, around: bool | None) -> bool | None:
        """Say whether this is prose, given what is said of the value around it. None leaves it open."""
        marks: list[bool | None] = self.all(PROSE)
        return marks[0] if marks else around if self._branches else None

    def fixes(self, text: str) -> bool:
        """Say whether a text is a name by its form: one of some choices, or held to a single word."""
        return True not in self.all(PROSE) and (
            text in self.choices
            or any(re.search(each, text) and not re.search(each, f"{text} {text}") for each in self._patterns)
        )

    @cached_property
    def _patterns(self) -> list[str]:
        return self.all("pattern")

    def visible_to(self, audience: str) -> bool:
        return audience == "facilitator" or self._audiences is None or audience in self._audiences

    @cached_property
    def _audiences(self) -> set[str] | None:
        """Those that every mark allows. None if there is no mark."""
        marks = self.all(MARK)
        return set(marks[0]).intersection(*marks) if marks else None


def _for_key(schema: Schema, key: str) -> list[Schema | bool]:
    named = [each for pattern, each in schema.get("patternProperties", {}).items() if re.search(pattern, key)]
    named += [schema["properties"][key]] if key in schema.get("properties", {}) else []
    return named or [schema.get("additionalProperties", True)]


def _branches(schema: Schema | bool, alternatives: bool = True) -> Iterator[Schema]:
    if isinstance(schema, bool):
        return
    yield schema
    nested = list(schema.get("allOf", ()))
    if alternatives:
        nested += [*schema.get("anyOf", ()), *schema.get("oneOf", ())]
        nested += [schema[keyword] for keyword in ("then", "else") if keyword in schema]
    for branch in nested:
        yield from _branches(branch, alternatives)
