"""Which of a game's texts are words to translate, and which are names that the game runs on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tablepack.extension import DataPath
from tablepack.model.config import GAME_FILE
from tablepack.model.game import Game
from tablepack.model.shape import Shape
from tablepack.wording import titled

_PRINTED_KEYS = ("title", "summary", "intro", "what", "text", "label", "hand_out")
_PRINTED_LISTS = ("labels", "summaries", "bring")
"""In game.yaml, where most values are names."""
_FILE_OR_PATH = re.compile(r"[a-z0-9_-]+([./][\w-]+)+|#[0-9a-fA-F]{6}|.*\.(png|jpe?g|svg)")
PARAGRAPH_BREAK = re.compile(r"(\n\s*\n)")


@dataclass(frozen=True)
class SourceText:
    text: str
    path: DataPath
    is_secret: bool = False


def source_texts(game: Game, code: str) -> list[SourceText]:
    """Those that are not in this language already. An edition may be in another than its parent."""
    if code not in game.written_in:
        return list(_texts(game))
    texts = _texts(game) if set(game.written_in) != {code} else ()
    return [each for each in texts if game.written_in[game.age_of(game.position(each.path))] != code]


def _texts(game: Game) -> Iterator[SourceText]:
    """A Markdown file gives one for each paragraph."""
    everything = list(game.walk())
    names = {step for path, _ in everything for step in path} | {
        v for path, v in everything if path[-1] == "id"
    }
    for path, text in game.prose():
        shape, is_secret = _shape_at(game, path)
        if path[0] == GAME_FILE:
            is_words = path[-1] in _PRINTED_KEYS or path[-2] in _PRINTED_LISTS
        else:
            is_name = " " not in text and (text in names or bool(shape.all("pattern")))
            is_words = not (
                is_name or text in shape.choices or "only" in path or _FILE_OR_PATH.fullmatch(text)
            )
        for part in (PARAGRAPH_BREAK.split(text) if not path[1:] else [text]) if is_words else ():
            if re.search(r"[^\W\d_]", re.sub(r"\$\{[^|}]*\}", "", part)):
                yield SourceText(part.strip(), path, is_secret)
    yield from _implied(game)


def _implied(game: Game) -> Iterator[SourceText]:
    """The words that are made from a name when game.yaml gives none."""
    for entry in game.config.components:
        if entry.title is None:
            yield SourceText(titled(entry.id), entry.path)
    for name, axis in game.config.axes.items():
        if axis.title is None:
            yield SourceText(titled(name), axis.path)
        for value in (each for each in game.axes[name] if not axis.label and str(each) not in axis.labels):
            yield SourceText(implied_label(name, value), axis.path)


def implied_label(axis: str, value: str | int) -> str:
    return f"${{variant.{axis}}} {axis}" if isinstance(value, int) else titled(value)


def _shape_at(game: Game, path: DataPath) -> tuple[Shape, bool]:
    """With whether anything on the way is kept from the table."""
    shapes = game.documents[str(path[0])].shape.along(path[1:])
    readers = {entry.audience for entry in game.config.components if game.sources.get(entry.path) == path[0]}
    is_public = all(shape.visible_to("table") for shape in shapes) and (not readers or "table" in readers)
    return shapes[-1], not is_public
