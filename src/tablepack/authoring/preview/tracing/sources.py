"""The origins of a word, as places in files and words for a designer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import getitem

from tablepack.authoring.preview.tracing.marks import Origin, Phrase, TemplateLine, Typed, Value
from tablepack.diagnostics import Position
from tablepack.extension import DataPath
from tablepack.locale.own_words import message_key, own_phrases, own_words
from tablepack.model.game import Game
from tablepack.prose.catalogues import catalogue_at, files_for, in_force
from tablepack.prose.rewording import paragraphs
from tablepack.prose.wording_file import read_entries, wording_path
from tablepack.sources.catalogue import Catalogue
from tablepack.sources.text import read_text
from tablepack.sources.waivers import IN_MARKDOWN


@dataclass(frozen=True)
class Source:
    role: str
    position: Position | None = None
    name: str = ""
    """This is the field or the reference."""
    path: DataPath = ()
    paragraph: int = 0
    phrase: Phrase | None = None


UNKNOWN = Source("The preview does not know where this comes from.")


def sources_of(chain: Sequence[Origin], game: Game) -> Iterator[Source]:
    """The chain starts with what is nearest to the page, such as a reference, and ends with the value."""
    last = chain[-1] if chain else None
    phrase = last if isinstance(last, Phrase) else None
    found = [replace(each, phrase=phrase) for origin in chain for each in _sources(origin, game)]
    yield from found
    if not found and phrase and phrase.text in own_phrases():
        yield Source("One of tablepack’s own phrases")
    elif not found or (isinstance(last, Typed) and last.reference):
        yield UNKNOWN


def _sources(origin: Origin, game: Game) -> Iterator[Source]:
    match origin:
        case Typed(path, offset, reference) if _is_typed(path, game):
            position, paragraph = _position(game, path, offset)
            role = "Translated here" if position.file.endswith(".po") else "Typed here"
            yield Source(role, position, f"${{{reference}}}" if reference else _dotted(path), path, paragraph)
        case Value(path) if _is_typed(path, game):
            yield Source(
                "From the rule" if path[0] == "rules" else "From", game.position(path), _dotted(path), path
            )
        case Phrase(text, context):
            words, entries = game.language.reworded(text, context), in_force(_catalogues(game))
            if entry := entries.get(message_key(words, context)) or entries.get(words):
                yield Source("Translated here", entry.position)
            elif words != text:
                yield Source("Reworded here", _rewording(game, text, context))
            elif text in own_words(game.language.base):
                yield Source("Translated by tablepack")
        case TemplateLine(file, line, is_typed=True):
            yield Source("Typed in the template", Position(file, line))
        case TemplateLine(file, line):
            yield from (UNKNOWN, Source("The template prints it here", Position(file, line)))


def _is_typed(path: DataPath, game: Game) -> bool:
    """A default has a path too, but no place in a file."""
    return path[0] in game.documents and path[1:] in game.documents[str(path[0])].values


def _position(game: Game, path: DataPath, offset: int) -> tuple[Position, int]:
    """Find a word of a text in its file, and give its paragraph too if the file is Markdown."""
    document, start = game.documents[str(path[0])], game.position(path)
    text = reduce(getitem, path[1:], document.data)
    before, word = text[:offset], re.findall(r"\$\{|[^\W_]+", text[offset:])[0]
    index = 0 if path[1:] else len(parts := paragraphs(before)) - 1
    if document.paragraphs:  # each run of them was typed in a place of its own
        start, places = document.paragraphs[index], document.paragraphs
        first = next(n for n in range(index, -1, -1) if n == 0 or places[n - 1] != start)
        before = "".join(parts[first:])
    texts = (
        document.texts
        if start.file in document.texts
        else {each.file: each.text for each in _catalogues(game)}
    )
    if start.sheet is not None or start.file not in texts:
        return start, index
    rest = "\n".join(texts[start.file].split("\n")[start.line - 1 :])[start.column - 1 :]
    rest = re.sub(f"^msgstr|{IN_MARKDOWN.pattern}", lambda at: re.sub(".", " ", at[0]), rest)
    # YAML and PO fold lines, but they keep the words in order.
    found = [match.start() for match in re.finditer(re.escape(word), rest)][before.count(word) :]
    *above, line = rest[: found[0] if found else 0].split("\n")
    return replace(
        start, line=start.line + len(above), column=len(line) + (1 if above else start.column)
    ), index


def _rewording(game: Game, text: str, context: str | None) -> Position | None:
    """Each wording file may reword what the one before it gave, so the last that does so is in force."""
    position = None
    for path in filter(None, (wording_path(game, age) for age in reversed(range(len(game.folders))))):
        entries, _ = read_entries(read_text(path, file := game.workspace.label(path)), file)
        if entry := entries.get(message_key(text, context)) or entries.get(text):
            text, position = entry.now.text, entry.now.position
    return position


def _catalogues(game: Game) -> list[Catalogue]:
    return [catalogue_at(game, each) for each in files_for(game.folders, game.language.code)]


def _dotted(path: DataPath) -> str:
    return ".".join(map(str, path[1:]))
