"""A game once it is read: its data, where each value was typed, and what it prints."""

import itertools
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from tablepack.diagnostics import Position
from tablepack.extension import DataPath, Extension, Variant
from tablepack.shape import Shape

MANIFEST = "game.yaml"
"""The key of game.yaml in `Game.tree`. Names under `data:` hold no dot, so none can clash."""
START_HERE = "start-here"
"""The id of the component that tablepack adds to every pack."""


def source_key(component_id: str) -> str:
    return f"{component_id}.source"


@dataclass(frozen=True)
class Document:
    file: str
    text: str
    data: Any
    values: Mapping[DataPath, tuple[int, int]] = field(default_factory=dict)
    keys: Mapping[DataPath, tuple[int, int]] = field(default_factory=dict)

    def position(self, path: DataPath, *, of_key: bool = False) -> Position:
        if of_key and path in self.keys:
            return Position(self.file, *self.keys[path])
        while path and path not in self.values:
            path = path[:-1]
        return Position(self.file, *self.values.get(path, (1, 1)))

    def position_within(self, path: DataPath, fragment: str) -> Position:
        """Where a fragment of the text at `path` stands, since prose runs over many lines."""
        start = self.position(path)
        later = bisect_right(self._starts, start.line)
        lines = self._lines[start.line - 1 : self._starts[later] - 1 if later < len(self._starts) else None]
        for offset, line in enumerate(lines):
            if fragment and (column := line.find(fragment, 0 if offset else start.column - 1)) >= 0:
                return Position(self.file, start.line + offset, column + 1)
        return start

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _starts(self) -> list[int]:
        return sorted(line for line, _ in self.values.values())


@dataclass(frozen=True)
class Game:
    id: str
    folder: Path
    tree: Mapping[str, Any]
    """Everything that was read: game.yaml, each entry under `data:`, and each component's source."""
    shapes: Mapping[str, Shape]
    documents: Mapping[DataPath, Document]
    axes: Mapping[str, list[str | int]]
    extension: Extension
    unsound: frozenset[str]
    """Keys of `tree` with a file that could not be read or does not fit its schema."""

    @property
    def manifest(self) -> Mapping[str, Any]:
        manifest: Mapping[str, Any] = self.tree[MANIFEST]
        return manifest

    @property
    def data(self) -> Mapping[str, Any]:
        return {name: value for name, value in self.tree.items() if "." not in name}

    @property
    def audiences(self) -> list[str]:
        return list(dict.fromkeys(["facilitator", "table", *self.manifest["audiences"]]))

    def variants(self) -> list[Variant]:
        return [dict(zip(self.axes, row, strict=True)) for row in itertools.product(*self.axes.values())]

    def position(self, path: DataPath, fragment: str = "") -> Position:
        for length in (2, 1):
            if document := self.documents.get(path[:length]):
                inner = path[length:]
                return document.position_within(inner, fragment) if fragment else document.position(inner)
        return self.documents[MANIFEST,].position(("data", *path))

    def walk(self) -> Iterator[tuple[DataPath, Any]]:
        """Every value in every file, containers included."""
        for prefix, document in self.documents.items():
            yield from _walk(document.data, prefix)

    def prose(self) -> Iterator[tuple[DataPath, str]]:
        return ((path, value) for path, value in self.walk() if isinstance(value, str))


def applies(item: object, variant: Variant) -> bool:
    """Whether an item's `only`, if it has one, admits this variant."""
    if not isinstance(item, Mapping) or not isinstance(only := item.get("only"), Mapping):
        return True
    return all(axis_key(variant.get(axis)) in map(axis_key, listed(only[axis])) for axis in only)


def axis_key(value: object) -> str:
    return str(value).strip().casefold()


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _walk(value: Any, path: DataPath) -> Iterator[tuple[DataPath, Any]]:
    yield path, value
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _walk(child, (*path, key))
