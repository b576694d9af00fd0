"""A game's `computed` values in one audience's view, and any other expression there."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.model.document import Text
from tablepack.resolve.expressions import Evaluator, Names
from tablepack.resolve.list_functions import Unworkable
from tablepack.resolve.paths import NotThere
from tablepack.resolve.scope import Scope
from tablepack.resolve.view import GroupMember, View, parts_of, path_of


class Computed(Mapping[str, Any]):
    """Each is worked out on request, in the asker's view, so one that reads a secret is a secret."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._formulas = scope, scope.game.config.computed
        self._known: dict[str, Any] = {}
        self._waiting: list[str] = []

    def __getitem__(self, name: str) -> Any:
        if name not in self._known:
            formula = self._formulas[name]
            if name in self._waiting or len(self._waiting) > limits.COMPUTED_DEPTH:
                problem = (
                    "leads back to itself" if name in self._waiting else "ends too long a chain of values"
                )
                position, hint = self._scope.position_of(formula), "write one of the values out"
                raise ContentError(Diagnostic("bad-expression", f"`{name}` {problem}", position, hint))
            self._waiting.append(name)
            try:
                self._known[name] = evaluate(self._scope, formula, Evaluator())
            finally:
                self._waiting.pop()
        return self._known[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._formulas)

    def __len__(self) -> int:
        return len(self._formulas)

    def __contains__(self, name: object) -> bool:
        return name in self._formulas


class Reworded(Computed):
    """In a translation, each value is worked out from the words as written, then put into the new ones."""

    def __getitem__(self, name: str) -> Any:
        return self._in_new_words(self._scope.written.computed[name])

    def _in_new_words(self, value: Any) -> Any:
        if isinstance(value, GroupMember):
            return GroupMember(*map(self._in_new_words, parts_of(value)))
        if isinstance(value, View | Text) and path_of(value):
            return self._scope.at(path_of(value))
        if isinstance(value, str):  # the formula's own words
            return Text(self._scope.game.language.gettext(value), (), value)
        return list(map(self._in_new_words, value)) if isinstance(value, list) else value


def evaluate(scope: Scope, expression: Text, evaluator: Evaluator, **own: Any) -> Any:
    """Work an expression out, with any further names. It compares words as they were before translation."""
    with reported_at(scope, expression):
        return evaluator.evaluate(expression, names_in(scope, own))


def names_in(scope: Scope, own: Mapping[str, Any]) -> Names:
    def named(name: str, for_field: bool) -> Any:
        # Where a deck and a file share a name, `count(roles)` means the deck and `roles.intro` the file.
        written, is_file = scope.written, for_field and name in scope.game.entries
        return written.named(name, own, written.computed, {} if is_file else written.decks)

    return named


@contextmanager
def reported_at(scope: Scope, expression: Text) -> Iterator[None]:
    try:
        yield
    except NotThere as error:
        position = scope.game.position(expression.path, error.step)
        raise ContentError(Diagnostic("bad-expression", str(error), position, error.hint)) from None
    except Unworkable as error:
        at_fault = error.value if isinstance(error.value, Text) else expression
        position = scope.written.game.position(at_fault.path, error.quoting)
        raise ContentError(Diagnostic(error.code, str(error), position, error.hint)) from None
