"""Which PO files speak for a game in a language, and which of their entries for each passage."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tablepack.locale.own_words import message_key, own_phrases, own_words
from tablepack.locale.tags import serves
from tablepack.model.game import Game
from tablepack.prose.passage import Passage
from tablepack.prose.passages import prose_of
from tablepack.sources.catalogue import Catalogue, Translation, catalogue_files, read_catalogue


def files_for(folders: Sequence[Path], code: str) -> list[Path]:
    """List a language's files, weakest first: a parent's before an edition's, `es` before `es-MX`."""
    return [
        path
        for folder in reversed(folders)
        for each, path in sorted(catalogue_files(folder).items(), key=lambda item: len(item[0]))
        if serves(each, code)
    ]


def catalogue_at(game: Game, path: Path) -> Catalogue:
    return read_catalogue(path, game.workspace.label(path))


def in_force(catalogues: Iterable[Catalogue]) -> dict[str, Translation]:
    """Gather the entries that print, by `message_key`. An outdated one leaves its parent's in force."""
    return {
        key: each for file in catalogues for key, each in file.translations.items() if not each.is_outdated
    }


def to_translate(game: Game, code: str) -> list[Passage]:
    """List the prose that is not in a language already. An edition may be in another than its parent."""
    if set(game.written_in) == {code}:
        return []
    return [
        each
        for each in prose_of(game)
        if code not in game.written_in or not each.path or language_of(game, each) != code
    ]


def language_of(game: Game, passage: Passage) -> str:
    return game.written_in[game.age_of(passage.position) if passage.path else -1]


def lacking_phrases(game: Game, code: str) -> list[Passage]:
    """List tablepack's own phrases, if it does not ship in this language."""
    if (base := code.partition("-")[0]) == "en" or own_words(base):
        return []
    return [Passage(one, game.position(()), plural=many) for one, many in own_phrases().items()]


def keys_for(passage: Passage) -> Iterator[str]:
    """Yield the key of each entry that could speak for a passage, the most particular first.

    A `msgctxt` is any run of the steps in a place, such as `cards/lock/title`, `lock/title` or `lock`.
    """
    if passage.context:
        yield message_key(passage.text, passage.context)
    steps = passage.place.split("/") if passage.place else []
    for length in range(len(steps), 0, -1):
        for start in range(len(steps) - length, -1, -1):
            yield message_key(passage.text, "/".join(steps[start : start + length]))
    yield passage.text
