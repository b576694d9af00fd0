"""The one place where a game's texts are swapped for others, such as their translations."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from tablepack.diagnostics import Position
from tablepack.extension import DataPath
from tablepack.model.document import Text
from tablepack.model.game import Game
from tablepack.model.variants import Limited
from tablepack.prose.passage import Passage


@dataclass(frozen=True)
class Wording:
    text: str
    position: Position
    """A fault in the new words is reported here."""


def reworded(game: Game, wordings: Mapping[Passage, Wording], files: Mapping[str, str]) -> Game:
    """Give the game with new words, which remembers the old for whatever looks up a meaning.

    `files` has the text of each file that the new words are in, by name.
    """
    by_path: dict[DataPath, dict[int, Wording]] = {}
    for passage, wording in wordings.items():
        if passage.path:
            by_path.setdefault(passage.path, {})[passage.paragraph] = wording
    documents = {}
    for key, document in game.documents.items():
        moved = {path[1:]: new[min(new)].position for path, new in by_path.items() if path[0] == key}
        # A Markdown file is one value with many wordings, so a fault is found among them by its words.
        texts = {**document.texts, **files} if isinstance(document.data, str) else document.texts
        data = _swapped(document.data, (key,), by_path)
        values = {**document.values, **moved}
        places = {index: each.position for index, each in by_path.get((key,), {}).items()}
        documents[key] = replace(document, data=data, values=values, texts=texts, paragraphs=places)
    config = _swapped(game.config, (), by_path)
    return replace(game, documents=documents, config=config, original=game.original or game)


def paragraphs(markdown: str) -> list[str]:
    """Split a file into its paragraphs and the gaps between them."""
    return re.split(r"(\n\s*\n)", markdown)


def _swapped(value: Any, path: DataPath, by_path: Mapping[DataPath, Mapping[int, Wording]]) -> Any:
    """Copy a document's data, or the typed game.yaml, whose texts know their own paths."""

    def inner(child: Any, step: Any) -> Any:
        return _swapped(child, (*path, step), by_path)

    if isinstance(value, Text):
        return Text(by_path[value.path][0].text, value.path, value) if value.path in by_path else value
    if isinstance(value, str) and (new := by_path.get(path)):
        parts = [value] if path[1:] else paragraphs(value)
        words = "".join(new[index].text if index in new else part for index, part in enumerate(parts))
        return Limited(words, value.only) if isinstance(value, Limited) else words
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{f.name: inner(getattr(value, f.name), f.name) for f in fields(value)})
    if isinstance(value, dict):
        return {key: inner(child, key) for key, child in value.items()}
    return [inner(item, index) for index, item in enumerate(value)] if isinstance(value, list) else value
