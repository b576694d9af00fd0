"""A variant whose texts, numbers and phrases have marks. To the rest of tablepack it is a translation."""

import re
from dataclasses import replace
from typing import Any

from tablepack.authoring.preview.tracing import marks
from tablepack.authoring.preview.tracing.marks import Phrase, Typed, Value, mark, marked, numbered, shown
from tablepack.extension import DataPath
from tablepack.locale.language import BLANK, Language
from tablepack.model.component import Component
from tablepack.model.config import GAME_FILE
from tablepack.model.document import Text
from tablepack.model.shape import Shape
from tablepack.prose.survey import Survey
from tablepack.resolve.computed import Reworded
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.scope import REFERENCE, Scope

_SYNTAX = (
    r"!\[[^]]*\]\([^)]*\)",  # a picture
    r"\]\((?:#|component:|track:)[^)]*\)",  # a link's target
    r"(?<!\w):[a-z][a-z0-9-]*:(?!\w)",  # an icon
    r"^[ >]*(?:\d+[.)] |(?:```|~~~).*)",  # a list's number, or a fence
)
"""Markdown would no longer know these with a mark in them."""
_IN_TEXT = re.compile("|".join([REFERENCE.pattern, *_SYNTAX, marks.WORD]), re.MULTILINE)
_IN_PHRASE = re.compile(rf"(?P<blank>{BLANK.pattern})|\$\{{.*?\}}|{marks.WORD}")


class _MarkingLanguage(Language):
    def gettext(self, text: str, context: str | None = None) -> str:
        key = str(marks.unmarked(text))
        return _marked_phrase(super().gettext(key, context), text, context)

    def ngettext(self, one: str, many: str, count: int, context: str | None = None) -> str:
        return _marked_phrase(super().ngettext(one, many, count, context), one, context)

    def say(self, text: str, **values: object) -> str:
        return super().say(text, **{name: shown(value) for name, value in values.items()})


def _marked_phrase(words: str, source: str, context: str | None) -> str:
    """The source may have a mark of its own, such as that of its line in a template."""
    own = re.search(marks.WORD, str(shown(source)))
    after = mark(Phrase(str.__str__(str(marks.unmarked(source))), context)) + (own["marks"] if own else "")
    # A marked number is text, which `%(name)d` would refuse.
    return _IN_PHRASE.sub(
        lambda at: at[0][:-1] + "s" if at["blank"] else at[0] + after * bool(at["word"]), words
    )


class _MarkingScope(Scope):
    variant_of: "MarkedGame"

    def prepare(self, value: Any, shape: Shape, path: DataPath) -> Any:
        return numbered(super().prepare(value, shape, path), path)

    def _filled(self, text: str, before: str, path: DataPath) -> Text:
        is_typed = self.variant_of.texts.get(path) == text

        def with_mark(match: re.Match[str]) -> str:
            name = (match[1] or "").partition("|")[0].strip()
            origin = Typed(path, match.start(), name) if is_typed else Value(path)
            if name:
                return marked(self._referent(match, name, path), origin)
            return (
                self.fill(match, path) if match[0] == "$${" else match[0] + mark(origin) * bool(match["word"])
            )

        words = _IN_TEXT.sub(with_mark, text)
        content = words if path in self.variant_of.prose else str(marks.unmarked(words))
        return marks.placed(content, words, path, self.written.expand(before, path))

    def _referent(self, match: re.Match[str], name: str, path: DataPath) -> str:
        words, source = self.fill(match, path), getattr(self.find(name, self.rules), "path", ())
        return marked(words, Value(source), only_bare=True) if source else words


class _MarkingComputed(Reworded):
    def __getitem__(self, name: str) -> Any:
        return numbered(super().__getitem__(name), (GAME_FILE, "computed", name))


class MarkedGame(ResolvedGame):
    scope_class = _MarkingScope

    def __init__(self, real: ResolvedGame) -> None:
        game, own = real.game, real.game.language
        language = _MarkingLanguage(own.code, own.messages, own.stated_rule, own.rewordings)
        variant: Any = {
            name: numbered(each, (GAME_FILE, "axes", name)) for name, each in real.variant.items()
        }
        super().__init__(replace(game, language=language, original=game.original or game), variant)
        self.texts = dict(game.prose())
        self.prose = {each.path for each in Survey(game).passages}
        """Only these texts hold their marks, as only these are changed by a translation."""
        for scope in self.views.values():
            scope.variant_of, scope.computed = self, _MarkingComputed(scope)  # type: ignore[attr-defined]

    def title_of(self, component: Component) -> str:
        """A title that was not typed comes from the component's entry: from its id or its layout."""
        title = next((each.title for each in self.components if each.path == component.path), component.title)
        return title if isinstance(title, Text) else marked(title, Value(component.path))
