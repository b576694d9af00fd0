"""A game's prose: the texts that are words for people, as against the names that the game runs on.

Schemas say which is which. Where they leave it open, the game is rendered to see what is printed.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from tablepack.extension import DataPath
from tablepack.model.game import Game
from tablepack.model.shape import PROSE, Shape
from tablepack.prose.passage import EVERYONE, Passage
from tablepack.prose.phrases import implied_phrases, template_phrases
from tablepack.prose.rewording import paragraphs

_NAME_KEYS = ("id", "only")
"""These have their own meaning in any file."""
_LETTER = re.compile(r"[^\W\d_]")
_BARE_REFERENCE = re.compile(r"(?<!\$)\$\{[^|}]*\}")


@lru_cache(maxsize=1)  # each of a game's languages asks
def prose_of(game: Game) -> list[Passage]:
    """List what a game prints in any variant, file by file. A text comes once for each of its places."""
    walk = _Walk(game)
    found, phrases = walk.found, [*implied_phrases(game), *template_phrases(game)]
    # Only a formula with quotation marks can make words of its own.
    if walk.is_open or any(re.search("['\"]", formula) for formula in game.config.computed.values()):
        from tablepack.prose.printed import printed  # here, as it loads the whole renderer

        seen, asked = printed(game, [each for each, is_sure in found if not is_sure])
        found = [(each, True) for each, is_sure in found if is_sure or each in seen]
        known = {(each.text, each.context) for each in phrases}
        phrases += [each for each in asked if (each.text, each.context) not in known]
    return [each for each, _ in found] + phrases


def _has_words(text: str) -> bool:
    """A reference with a formatter counts, since another language may need another."""
    return bool(_LETTER.search(_BARE_REFERENCE.sub("", text)))


class _Walk:
    """A walk through every file beside its schema."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.found: list[tuple[Passage, bool]] = []
        """Each text that may be prose comes with whether its schema says so."""
        self._folders = {name for name, entry in game.config.data.items() if entry.folder}
        self._sources = {entry.source for entry in game.config.components}
        """A page may cite one of these files, whose name is the same in any language."""
        self.is_open = False
        """Whether there is anything of which no schema speaks."""
        for key, document in game.documents.items():
            readers = {each.audience for each in game.config.components if game.sources.get(each.path) == key}
            everyone = not readers or "table" in readers
            allowed = frozenset(game.audiences if everyone else readers) - {"facilitator"}
            self._visit(document.data, document.shape, (key,), (), None, allowed)

    def _visit(
        self,
        value: Any,
        shape: Shape,
        path: DataPath,
        steps: tuple[str, ...],
        around: bool | None,
        readers: frozenset[str],
    ) -> None:
        said, readers = shape.says_prose(around), frozenset(filter(shape.visible_to, readers))
        if isinstance(value, str):
            if not steps:  # a Markdown file
                self.found += ((each, True) for each in self._paragraphs(value, path, readers))
            elif (
                said is not False and _has_words(value) and not (shape.fixes(value) or value in self._sources)
            ):
                self.found.append((self._passage(value.strip(), path, steps, readers), bool(said)))
                self.is_open |= said is None
        elif isinstance(value, list):
            for index, item in enumerate(value):
                name = item.get("id", index + 1) if isinstance(item, dict) else index + 1
                self._visit(item, shape.item, (*path, index), (*steps, str(name)), said, readers)
        elif isinstance(value, dict):
            # Its keys may print, as a table's headings do. A folder's own keys are only names of files.
            self.is_open |= said is None and bool(steps or path[0] not in self._folders)
            has_printed_keys = any(each.get(PROSE) for each in shape.all("propertyNames") if each is not True)
            for key in (each for each in value if each not in _NAME_KEYS):
                if has_printed_keys:
                    name = self._passage(key, (*path, key), steps, readers)
                    self.found.append((replace(name, path=(), place=""), True))
                self._visit(value[key], shape.child(key), (*path, key), (*steps, key), said, readers)

    def _passage(self, text: str, path: DataPath, steps: tuple[str, ...], readers: frozenset[str]) -> Passage:
        position = self._game.position(path)
        stem = PurePosixPath(position.file).stem
        place = "/".join(steps if steps[:1] == (stem,) else (stem, *steps))
        return Passage(text, position, EVERYONE if "table" in readers else readers, path, place)

    def _paragraphs(self, text: str, path: DataPath, readers: frozenset[str]) -> Iterator[Passage]:
        whole = self._passage(text, path, (), readers)
        line = whole.position.line
        for index, part in enumerate(paragraphs(text)):
            if _has_words(words := part.strip()):
                position = replace(whole.position, line=line + part.count("\n", 0, part.index(words)))
                place = f"{whole.place}/{index // 2 + 1}"
                yield replace(whole, text=words, position=position, place=place, paragraph=index)
            line += part.count("\n")
