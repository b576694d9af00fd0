"""Rendering a game with a different mark on each of its texts, to see where and how each one prints."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from markupsafe import Markup

from tablepack.diagnostics import Position
from tablepack.extension import DataPath
from tablepack.layouts import start_here
from tablepack.layouts.briefs import playing_of
from tablepack.layouts.layout import Layout
from tablepack.locale.language import Language
from tablepack.locale.own_words import own_phrases
from tablepack.model.component import START_HERE, Component
from tablepack.model.game import Game
from tablepack.prose.passage import Passage
from tablepack.prose.rewording import Wording, reworded
from tablepack.render.as_written import NAME_ATTRIBUTES
from tablepack.render.markdown import Form
from tablepack.render.renderer import Look, Renderer
from tablepack.render.sandbox import Sandbox
from tablepack.resolve.components import in_every_version
from tablepack.resolve.game import ResolvedGame
from tablepack.wording import titled

_FIRST_MARK, _FIRST_FORM = 0xF0000, 0x10FFF0
MARK = re.compile("([\U000f0000-\U0010ffef])([\U0010fff0-\U0010fffd]?)")
"""A mark is one character for private use, so it survives any change of case. Markdown adds its form."""
_UNPRINTED = re.compile(rf"""\s(?:{NAME_ATTRIBUTES}|data-[\w-]+)=(?:"[^"]*"|'[^']*')""")
_HEADING_SIGN = re.compile(r"#+ +|")
ON_THE_SITE, ON_LABELS, IN_PLAY = "site", "labels", "play"


@dataclass(frozen=True)
class Page:
    """A sheet, a face of a card, or some words that print apart from any component."""

    resolved: ResolvedGame
    html: str
    audience: str
    place: Component | str
    card: DataPath = ()


@dataclass(frozen=True)
class Marks(Language):
    """A language that marks each phrase that it is asked for, but for tablepack's own that are not listed."""

    numbers: dict[Passage, int] = field(default_factory=dict)
    phrases: dict[tuple[str, str | None], Passage] = field(default_factory=dict)
    """Each phrase is here by its words and its context."""
    start: Position = field(kw_only=True)
    """This is the position of a phrase that is first met on a page."""

    def marked(self, words: str, passage: Passage) -> str:
        mark = chr(_FIRST_MARK + self.numbers.setdefault(passage, len(self.numbers)))
        # Markdown must still parse, and a template may print only the first word or the last.
        if "\n" in words and not words.startswith("#"):
            return f"{mark}\n\n{words}"
        return _HEADING_SIGN.sub(lambda sign: sign[0] + mark, words, count=1) + mark * ("\n" not in words)

    def gettext(self, text: str, context: str | None = None) -> str:
        return self._phrase(super().gettext(text, context), text, "", context)

    def ngettext(self, one: str, many: str, count: int, context: str | None = None) -> str:
        return self._phrase(super().ngettext(one, many, count, context), one, many, context)

    def _phrase(self, words: str, one: str, many: str, context: str | None) -> str:
        key = self.reworded(str(one), context), context
        if MARK.search(one) or (key[0] in own_phrases() and key not in self.phrases):
            return words
        new = Passage(key[0], self.start, plural=self.reworded(str(many), context), context=context)
        return self.marked(words, self.phrases.setdefault(key, new))


def with_marks(game: Game, words: Mapping[Passage, str], language: Language) -> tuple[Game, Marks]:
    """Give the game with these words for its passages, each one marked, and the language that knows them."""
    phrases = {(each.text, each.context): each for each in words if not each.path}
    known = language.code, language.messages, language.stated_rule, language.rewordings
    marks = Marks(*known, phrases=phrases, start=game.position(()))
    wordings = {each: Wording(marks.marked(words[each], each), each.position) for each in words if each.path}
    return replace(reworded(game, wordings, {}), language=marks), marks


def meaning(mark: re.Match[str]) -> tuple[int, Form]:
    """Give a mark's number in `Marks.numbers`, and the form in which its text was printed."""
    return ord(mark[1]) - _FIRST_MARK, Form(ord(mark[2]) - _FIRST_FORM) if mark[2] else Form.RAW


def _in_form(html: str, form: Form) -> str:
    return MARK.sub(lambda mark: mark[1] + (mark[2] or chr(_FIRST_FORM + form)), html)


class _Sandbox(Sandbox):
    def as_html(self, text: Any, source: str, form: Form, shift: int = 0) -> Markup:
        return Markup(_in_form(super().as_html(text, source, form, shift), form))


class _Renderer(Renderer):
    sandbox_class = _Sandbox


def pages(game: Game) -> Iterator[Page]:
    """Yield all that is printed, variant by variant, in reading order."""
    renderer = _Renderer(game.workspace, Look.of(game))
    for variant in game.variants():
        resolved = ResolvedGame(game, variant)
        yield from _about_the_pack(resolved)
        opening = Component(START_HERE, game.language.say("Start here"), "sheet", "facilitator", "paper")
        for component in (opening, *in_every_version(resolved.components)):
            layout = _start_here(resolved) if component is opening else None
            yield Page(resolved, component.title, component.audience, component)
            unequal = replace(component, shared_back=False)  # its backs have different marks
            for each in renderer.component(resolved, unequal, layout).fragments:
                card = each.path if component.is_deck else ()
                yield Page(resolved, _UNPRINTED.sub("", each.html), component.audience, component, card)
        for version in range(1, resolved.versions + 1):
            play = playing_of(resolved, version).play
            parts = (*play.tracks, *(part for step in play.steps for part in (step.section, step) if part))
            words = " ".join(_texts_in([part.record for part in parts]))
            yield Page(resolved, _in_form(words, Form.BLOCKS), "facilitator", IN_PLAY)


def _about_the_pack(resolved: ResolvedGame) -> Iterator[Page]:
    config, text, gettext = resolved.game.config, resolved.public.text, resolved.game.language.gettext
    labels = [resolved.title, *resolved.labels.values(), text(config.marking)]
    yield Page(
        resolved, " ".join([*labels, *map(resolved.audience_title, config.audiences)]), "table", ON_LABELS
    )
    summaries = " ".join([text(config.summary), *map(resolved.summary_of, config.axes)])
    names = [text(axis.title) or gettext(titled(name)) for name, axis in config.axes.items()]
    words = [_in_form(summaries, Form.LINE), text(config.category), *names]
    yield Page(resolved, " ".join(words), "table", ON_THE_SITE)


def _start_here(resolved: ResolvedGame) -> Layout:
    """Lay Start here out as if each component had a PDF of one page to itself."""
    files = [
        start_here.File("", each.audience, each.stock, 1, False, False, [start_here.Item(each, 1, 1, [1], 1)])
        for each in resolved.components
    ]
    return start_here.layout(start_here.Contents(files, [], 1, "long-edge", 1, (1, 1, 1), 1, False), 1)


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _texts_in(each)
