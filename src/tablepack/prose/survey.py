"""What a game's schemas say of its texts: which are prose, which are names, and which are left open."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any
from unicodedata import category

from tablepack.extension import DataPath
from tablepack.model.document import Document
from tablepack.model.game import Game
from tablepack.model.shape import PROSE, Shape
from tablepack.prose.passage import EVERYONE, Passage
from tablepack.prose.rewording import paragraph_places, paragraphs

_NAME_KEYS = ("id", "only")
"""These have their own meaning in any file."""
_LETTER = re.compile(r"[^\W\d_]")
_BARE_REFERENCE = re.compile(r"(?<!\$)\$\{[^|}]*\}")


@dataclass(frozen=True)
class _Spot:
    """A place in a file, with what the schemas on the way to it have said."""

    path: DataPath
    steps: tuple[str, ...]
    """These are the path's steps within the file, as `Passage.place` names them."""
    shape: Shape
    is_prose: bool | None
    readers: frozenset[str]

    def inside(self, key: str | int, name: object, shape: Shape) -> "_Spot":
        readers, is_prose = frozenset(filter(shape.visible_to, self.readers)), shape.says_prose(self.is_prose)
        return _Spot((*self.path, key), (*self.steps, str(name)), shape, is_prose, readers)


class Survey:
    def __init__(self, game: Game) -> None:
        self.passages: list[Passage] = []
        self.unsure: list[Passage] = []
        """No schema says that these passages are prose, or that they are not."""
        self.is_complete = True
        """Whether the schemas speak for everything, even for keys, which may print as a table's headings."""
        self._game = game
        self._folders = {(name,) for name, entry in game.config.data.items() if entry.folder}
        self._sources = {entry.source for entry in game.config.components}
        """A page may cite one of these files, whose name is the same in any language."""
        for key, document in game.documents.items():
            readers = frozenset(filter(document.shape.visible_to, self._readers_of(key)))
            spot = _Spot((key,), (), document.shape, document.shape.says_prose(None), readers)
            if isinstance(document.data, str):
                self.passages += self._paragraphs(document, spot)
            else:
                self._visit(document.data, spot)

    def _readers_of(self, key: str) -> set[str]:
        game = self._game
        audiences = {each.audience for each in game.config.components if game.sources.get(each.path) == key}
        return set(audiences if audiences and "table" not in audiences else game.audiences) - {"facilitator"}

    def _visit(self, value: Any, spot: _Spot) -> None:
        if isinstance(value, str):
            is_name = spot.is_prose is False or spot.shape.fixes(value) or value in self._sources
            if (_has_words(value) or is_figure(value) or _is_currency(value, spot.shape)) and not is_name:
                self.passages.append(passage := self._passage(value.strip(), spot))
                if spot.is_prose is None:
                    self.unsure.append(passage)
                    self.is_complete = False
        elif isinstance(value, list):
            for index, item in enumerate(value):
                name = item.get("id", index + 1) if isinstance(item, dict) else index + 1
                self._visit(item, spot.inside(index, name, spot.shape.item))
        elif isinstance(value, dict):
            self.is_complete &= spot.is_prose is not None or spot.path in self._folders
            are_keys_prose = True in Shape(spot.shape.all("propertyNames")).all(PROSE)
            for key in (each for each in value if each not in _NAME_KEYS):
                inner = spot.inside(key, key, spot.shape.child(key))
                if are_keys_prose:
                    self.passages.append(replace(self._passage(key, inner), path=(), place=""))
                self._visit(value[key], inner)

    def _passage(self, text: str, spot: _Spot) -> Passage:
        position, document = self._game.position(spot.path), self._game.documents[str(spot.path[0])]
        stem = PurePosixPath(document.key_position(spot.path[1:]).file).stem  # a reworded text has moved
        place = "/".join(spot.steps if spot.steps[:1] == (stem,) else (stem, *spot.steps))
        return Passage(
            text, position, EVERYONE if "table" in spot.readers else spot.readers, spot.path, place
        )

    def _paragraphs(self, markdown: Document, spot: _Spot) -> Iterator[Passage]:
        whole, places = self._passage(markdown.data, spot), paragraph_places(markdown)
        for index, part in enumerate(paragraphs(markdown.data)):
            if _has_words(words := part.strip()):
                place = f"{whole.place}/{index // 2 + 1}"
                yield replace(whole, text=words, position=places[index], place=place, paragraph=index)


def _has_words(text: str) -> bool:
    """A reference with a formatter counts, since another language may need another."""
    return bool(_LETTER.search(_BARE_REFERENCE.sub("", text)))


def is_figure(text: str) -> bool:
    """Whether a text has digits and no words, as “£48,000” and “08:30” do."""
    return not _has_words(text) and any(map(str.isdigit, _BARE_REFERENCE.sub("", text)))


def _is_currency(text: str, shape: Shape) -> bool:
    """A bare sign such as £ is offered only where the field's own schema calls it prose."""
    return len(text) == 1 and category(text) == "Sc" and True in shape.all(PROSE)
