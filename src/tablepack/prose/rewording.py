"""The one place where a game's texts are swapped for others, such as their translations."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from tablepack.diagnostics import Position
from tablepack.extension import DataPath
from tablepack.locale.own_words import message_key
from tablepack.model.document import PARAGRAPH_GAP, Document, Text
from tablepack.model.game import Game
from tablepack.model.variants import Limited
from tablepack.prose.passage import Passage
from tablepack.sources.waivers import IN_MARKDOWN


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
        places = _places(document, by_path.get((key,), {})) if isinstance(document.data, str) else {}
        documents[key] = replace(document, data=data, values=values, texts=texts, paragraphs=places)
    config = _swapped(game.config, (), by_path)
    return replace(game, documents=documents, config=config, original=game.original or game)


def retyped(game: Game, wordings: Mapping[Passage, Wording], files: Mapping[str, str]) -> Game:
    """Give the game as if it had been typed in the new words, so that meaning and translations go by them."""
    new = reworded(game, wordings, files)
    documents = dict(new.documents)
    for key in {str(each.path[0]) for each in wordings if each.path}:
        old, document = game.documents[key], new.documents[key]
        keys = {**old.values, **old.keys}
        documents[key] = replace(document, keys=keys, texts={**old.texts, **files})
        if isinstance(old.data, str):
            documents[key] = replace(documents[key], values=old.values)
    # A phrase may be reworded by a parent, and then again by its edition.
    phrases = {message_key(e.text, e.context): wording.text for e, wording in wordings.items() if not e.path}
    earlier = {
        key: phrases.get(message_key(text, key.rpartition("\x04")[0]), text)
        for key, text in game.language.rewordings.items()
    }
    language = replace(game.language, rewordings=phrases | earlier)
    return replace(new, documents=documents, language=language, original=None)


def _places(markdown: Document, wordings: Mapping[int, Wording]) -> dict[int, Position]:
    """Give the place of each paragraph once some are reworded, which may make several out of one."""
    places: list[Position] = []
    for index, place in paragraph_places(markdown).items():
        wording = wordings.get(index)
        places += [wording.position] * len(paragraphs(wording.text)) if wording else [place]
    return dict(enumerate(places))


def paragraph_places(markdown: Document) -> Mapping[int, Position]:
    """Say where the words of each of a Markdown file's `paragraphs` start."""
    places, at = {}, markdown.position(())
    text = markdown.texts.get(at.file, "")
    waivers = [
        text.count("\n", 0, each.end()) for each in IN_MARKDOWN.finditer(text) if each[0].endswith("\n")
    ]
    for index, part in enumerate(paragraphs(markdown.data)):
        line = at.line + part.count("\n", 0, len(part) - len(part.lstrip()))
        for waiver in waivers:  # its line is in the file, but not in the data
            line += waiver <= line
        places[index] = replace(at, line=line)
        at = replace(at, line=at.line + part.count("\n"))
    return places | dict(markdown.paragraphs)


def paragraphs(markdown: str) -> list[str]:
    """Split a file into its paragraphs and the gaps between them."""
    return PARAGRAPH_GAP.split(markdown)


def _swapped(value: Any, path: DataPath, by_path: Mapping[DataPath, Mapping[int, Wording]]) -> Any:
    """Copy a document's data, or the typed game.yaml, whose texts know their own paths."""

    def inner(child: Any, step: Any) -> Any:
        return _swapped(child, (*path, step), by_path)

    if isinstance(value, Text):
        return Text(by_path[value.path][0].text, value.path, value) if value.path in by_path else value
    if isinstance(value, str) and (new := by_path.get(path)):
        parts = [value] if path[1:] else paragraphs(value)
        words = "".join(
            part.replace(part.strip(), new[index].text, 1) if index in new else part
            for index, part in enumerate(parts)
        )
        return Limited(words, value.only) if isinstance(value, Limited) else words
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{f.name: inner(getattr(value, f.name), f.name) for f in fields(value)})
    if isinstance(value, dict):
        return {key: inner(child, key) for key, child in value.items()}
    return [inner(item, index) for index, item in enumerate(value)] if isinstance(value, list) else value
