"""A game's texts in the language of a review, and for each one, whether it is typed or translated."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from tablepack.diagnostics import Position
from tablepack.locale.own_words import message_key, own_words
from tablepack.model.game import Game
from tablepack.prose.catalogues import catalogue_at, files_for, in_force, keys_for, to_translate
from tablepack.prose.passage import Passage
from tablepack.prose.passages import prose_of
from tablepack.prose.rewording import Wording, reworded


@dataclass(frozen=True)
class Words:
    """What one passage says in the language of the review. A phrase with a plural has one for each form."""

    passage: Passage
    forms: tuple[str, ...]
    form: int
    position: Position
    key: str | None
    """This is the `message_key` of its entry in a PO file, or None if it prints as it was typed."""
    place: str
    """No rewording changes this, and it holds no `id`, which might give a secret away."""

    @property
    def source(self) -> str:
        return self.forms[self.form]


@dataclass(frozen=True)
class Texts:
    game: Game
    """It has passed its checks, and is in the language of the review."""

    @property
    def typed(self) -> Game:
        return self.game.original or self.game

    @cached_property
    def all(self) -> list[Words]:
        return list(self._words())

    def _words(self) -> Iterator[Words]:
        game, code = self.typed, self.game.language.code
        files = files_for(game.folders, code)
        entries = in_force(catalogue_at(game, each) for each in files)
        translated = set(to_translate(game, code) if files or code != game.language.code else ())
        first_words = {new: key for key, new in game.language.rewordings.items()}
        for passage in prose_of(game):
            forms, position, key = tuple(filter(None, [passage.text, passage.plural])), passage.position, None
            if passage in translated:
                key = next(filter(entries.get, keys_for(passage)), message_key(passage.text, passage.context))
                if key in entries:
                    forms, position = tuple(entries[key].forms), entries[key].position
                elif not passage.path:
                    forms = tuple(own_words(self.game.language.base).get(passage.text, forms))
            name = passage.path or first_words.get(passage.text, message_key(passage.text, passage.context))
            for form in range(len(forms)):
                yield Words(passage, forms, form, position, key, repr((name, passage.paragraph, form)))

    def with_edits(self, edits: Mapping[Words, str]) -> Game:
        """Give the game as it would print with some new sources, though with every meaning as it was."""
        wordings = {
            each.passage: Wording(edits.get(each, each.source), each.position)
            for each in self.all
            if each.passage.path and (each in edits or each.key)
        }
        return replace(reworded(self.typed, wordings, {}), language=self.game.language)
