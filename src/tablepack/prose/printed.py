"""Seeing which texts a game prints, by rendering it with a different mark on each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tablepack.locale.language import Language
from tablepack.locale.own_words import own_phrases
from tablepack.model.game import Game
from tablepack.prose.passage import EVERYONE, Passage
from tablepack.prose.rewording import Wording, reworded
from tablepack.render.as_written import NAME_ATTRIBUTES
from tablepack.render.renderer import Look, Renderer
from tablepack.resolve.components import in_every_version
from tablepack.resolve.game import ResolvedGame

_FIRST_MARK = 0xF0000
"""A mark is one character for private use, so it survives any change of case."""
_MARK = re.compile("[\U000f0000-\U0010ffff]")
_UNPRINTED = re.compile(rf"""\s(?:{NAME_ATTRIBUTES})=(?:"[^"]*"|'[^']*')""")


class _Phrase(NamedTuple):
    text: str
    plural: str
    context: str | None


@dataclass(frozen=True)
class _Marking(Language):
    """A language that marks each phrase that it is asked for, unless that is one of tablepack's own."""

    numbers: dict[Passage | _Phrase, int] = field(default_factory=dict)

    def marked(self, text: str, what: Passage | _Phrase) -> str:
        mark = chr(_FIRST_MARK + self.numbers.setdefault(what, len(self.numbers)))
        # Markdown must still parse, and a template may print only the first word or the last.
        return f"{mark}\n\n{text}" if "\n" in text else f"{mark}{text}{mark}"

    def gettext(self, text: str, context: str | None = None) -> str:
        is_left_alone = text in own_phrases() or _MARK.search(text)
        return text if is_left_alone else self.marked(text, _Phrase(str(text), "", context))

    def ngettext(self, one: str, many: str, count: int, context: str | None = None) -> str:
        return one if one in own_phrases() else self.marked(one, _Phrase(str(one), str(many), context))


def printed(game: Game, texts: Sequence[Passage]) -> tuple[set[Passage], list[Passage]]:
    """Give those of the texts that some variant prints, and the phrases that are made for its pages."""
    language = _Marking(game.language.code)
    wordings = {each: Wording(language.marked(each.text, each), each.position) for each in texts}
    marked = replace(reworded(game, wordings, {}), language=language)
    readers: dict[int, set[str]] = {}
    try:
        for audience, words in _pages(marked):
            for mark in set(_MARK.findall(_UNPRINTED.sub("", words))):
                readers.setdefault(ord(mark) - _FIRST_MARK, set()).add(audience)
        seen = {each for each in texts if language.numbers[each] in readers}
    except Exception:
        # The game has a fault, which a build will report, or its extension trips over a mark.
        # Either way, any of the texts might print.
        seen = set(texts)
    phrases = []
    for what, number in language.numbers.items():
        if isinstance(what, _Phrase) and number in readers:
            who = EVERYONE if "table" in readers[number] else frozenset(readers[number] - {"facilitator"})
            phrases.append(
                Passage(what.text, game.position(()), who, plural=what.plural, context=what.context)
            )
    return seen, phrases


def _pages(game: Game) -> Iterator[tuple[str, str]]:
    """Yield all that is printed, a piece at a time, with whom it is for."""
    renderer = Renderer(game.workspace, Look.of(game))
    for variant in game.variants():
        resolved = ResolvedGame(game, variant)
        yield from (("facilitator", each) for each in _on_start_here(resolved))
        yield from (("table", each) for each in _about_the_pack(resolved))
        for component in in_every_version(resolved.components):
            for fragment in renderer.component(resolved, component).fragments:
                yield component.audience, fragment.html


def _on_start_here(resolved: ResolvedGame) -> list[str]:
    return [resolved.intro, *resolved.bring, *(step.what for step in resolved.run_sheet)]


def _about_the_pack(resolved: ResolvedGame) -> Iterator[str]:
    config = resolved.game.config
    yield from (resolved.title, resolved.public.text(config.summary), *resolved.labels.values())
    yield from map(resolved.summary_of, config.axes)
    yield from map(resolved.audience_title, config.audiences)
    yield from (words for each in resolved.components for words in (each.title, each.hand_out))
