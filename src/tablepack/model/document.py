"""Data that remembers where each of its values was typed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from tablepack.diagnostics import Position
from tablepack.extension import DataPath
from tablepack.model.shape import Shape

PARAGRAPH_GAP = re.compile(r"(\n\s*\n)")


class Text(str):
    """A designer's words, with their place in the data."""

    path: DataPath
    written: str
    """The words before translation. Any meaning is looked up in these."""

    def __new__(cls, words: str = "", path: DataPath = (), written: str | None = None) -> "Text":
        text = super().__new__(cls, words)
        text.path, text.written = path, str(words if written is None else written)
        return text


class Origin(Protocol):
    """What a fault on a page is traced back to: a game, or one document."""

    def position(self, path: DataPath, fragment: str = "") -> Position: ...

    def prose(self) -> Iterator[tuple[DataPath, str]]: ...


@dataclass(frozen=True)
class Document:
    """The data of one file, or of several merged."""

    data: Any
    values: Mapping[DataPath, Position]
    keys: Mapping[DataPath, Position] = field(default_factory=dict)
    texts: Mapping[str, str] = field(default_factory=dict)
    """Each source file's text, by file name."""
    shape: Shape = field(default_factory=Shape)
    paragraphs: Mapping[int, Position] = field(default_factory=dict)
    """A Markdown file in other words has the places of its paragraphs here, by their indexes."""

    def position(self, path: DataPath, fragment: str = "") -> Position:
        """Find the value, or else its nearest parent. Prose runs over many lines, so `fragment` narrows."""
        while path and path not in self.values:
            path = path[:-1]
        start = self.values[path]
        if self.paragraphs and fragment and fragment in self.data:
            before = self.data.partition(fragment)[0]
            start = self.paragraphs.get(len(PARAGRAPH_GAP.split(before)) - 1, start)
        if fragment and start.file in self.texts:
            later = [at.line for at in self.values.values() if at.file == start.file and at.line > start.line]
            lines = self.texts[start.file].split("\n")[start.line - 1 : min(later) - 1 if later else None]
            for offset, line in enumerate(lines):
                if (column := line.find(fragment, 0 if offset else start.column - 1)) >= 0:
                    return Position(start.file, start.line + offset, column + 1)
        return start

    def key_position(self, path: DataPath) -> Position:
        return self.keys.get(path) or self.position(path)

    def prose(self) -> Iterator[tuple[DataPath, str]]:
        return ((path, value) for path, value in descendants(self.data) if isinstance(value, str))


@dataclass(frozen=True)
class Change:
    """One of an edition's own files, or a key in it."""

    position: Position
    path: DataPath
    layer: Document = field(compare=False)
    """The whole file, as typed."""
    inherited: Any = field(compare=False)
    """The data that the file merges over. None if the parent has no such file."""

    def parts(self) -> Iterator["Change"]:
        """The keys inside it, but for those that only repeat the parent's value."""
        inherited = dict(descendants(self.inherited))
        for path, value in descendants(self.layer.data):
            if path and path[:-1] == self.path and isinstance(path[-1], str) and inherited.get(path) != value:
                yield replace(self, position=self.layer.key_position(path), path=path)

    def undone(self) -> Document | None:
        """The file without it."""

        def without(data: Any, path: DataPath) -> Any:
            kept = {key: child for key, child in data.items() if key != path[0]}
            return data | {path[0]: without(data[path[0]], path[1:])} if path[1:] else kept

        return replace(self.layer, data=without(self.layer.data, self.path)) if self.path else None


def descendants(value: Any, path: DataPath = ()) -> Iterator[tuple[DataPath, Any]]:
    """The value and everything in it, containers included."""
    yield path, value
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from descendants(child, (*path, key))
