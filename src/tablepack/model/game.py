"""A game once it is loaded: its files' data, in every variant and with every secret."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tablepack.diagnostics import Position
from tablepack.extension import Content, DataPath, Extension, Variant
from tablepack.locale.language import Language
from tablepack.model.config import GAME_FILE, GameConfig
from tablepack.model.document import Change, Document, descendants
from tablepack.model.one_variant import OneVariant
from tablepack.model.variants import only_of
from tablepack.workspace import Workspace


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    workspace: Workspace
    """The workspace as this game sees it. Look for the game's templates and schemas through this."""
    folders: Sequence[Path]
    """Its own, then that of the game that it extends, and so on."""
    config: GameConfig
    documents: Mapping[str, Document]
    """By the first step of a path: game.yaml, the entries under `data`, and the components' sources."""
    entries: tuple[str, ...]
    """The documents that are entries under `data`."""
    sources: Mapping[DataPath, str]
    """The document that each component prints, by the component's path."""
    invalid: frozenset[str]
    """The documents that could not be read whole, or do not fit their schema."""
    axes: Mapping[str, list[str | int]]
    extension: Extension
    language: Language
    drafts: Mapping[str, Sequence[str]]
    """The unfinished files of each folder under `data`. They are read only on request."""
    written_in: Sequence[str]
    """The language of each of its folders."""
    changes: Sequence[Change] = ()
    """Each file of an edition, and of any edition that it extends."""
    original: "Game | None" = None
    """Set if this is a translation."""

    @property
    def data(self) -> Mapping[str, Any]:
        return {name: self.documents[name].data for name in self.entries}

    @property
    def audiences(self) -> list[str]:
        return list(dict.fromkeys(["facilitator", "table", *self.config.audiences]))

    def variants(self) -> list[Variant]:
        return [dict(zip(self.axes, row, strict=True)) for row in itertools.product(*self.axes.values())]

    @property
    def variant(self) -> Variant:
        return {}

    @property
    def whole(self) -> "Game":
        return self

    def by_variant(self) -> Sequence[Content]:
        return self.each_variant

    @cached_property
    def each_variant(self) -> list[OneVariant]:
        return [OneVariant(self, variant) for variant in self.variants()]

    @cached_property
    def limited_entries(self) -> set[str]:
        """The documents in which some item has an `only`."""
        return {str(path[0]) for path, value in self.walk() if only_of(value)}

    def as_written(self, path: DataPath, text: str) -> str:
        """Give the words that a text had before it was translated."""
        return self.original._text_at.get(path, text) if self.original else text

    def position(self, path: DataPath, fragment: str = "") -> Position:
        if path and (document := self.documents.get(str(path[0]))):
            return document.position(path[1:], fragment)
        return self.documents[GAME_FILE].position(("data", *path) if path else ())

    def age_at(self, path: DataPath) -> int:
        return self.age_of(self.position(path))

    def age_of(self, position: Position) -> int:
        """0 in its own files, 1 in its parent's, and so on."""
        homes = (f"{self.workspace.label(folder)}/" for folder in self.folders)
        return next((age for age, home in enumerate(homes) if position.file.startswith(home)), 0)

    def walk(self) -> Iterator[tuple[DataPath, Any]]:
        """Every value in every file, containers included."""
        return iter(self._everything)

    def prose(self) -> Iterator[tuple[DataPath, str]]:
        return iter(self._texts)

    @cached_property
    def _everything(self) -> list[tuple[DataPath, Any]]:
        return [
            each for key, document in self.documents.items() for each in descendants(document.data, (key,))
        ]

    @cached_property
    def _text_at(self) -> dict[DataPath, str]:
        return dict(self._texts)

    @cached_property
    def _texts(self) -> list[tuple[DataPath, str]]:
        return [(path, value) for path, value in self._everything if isinstance(value, str)]
