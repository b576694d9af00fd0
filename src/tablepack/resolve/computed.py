"""A game's `computed` values in one audience's view, and the names that any expression there can use."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.model.document import Text
from tablepack.resolve.components import cards_of
from tablepack.resolve.expressions import Evaluator, Names
from tablepack.resolve.list_functions import Slip
from tablepack.resolve.view import Scope, Spoiler


class Computed(Mapping[str, Any]):
    """Each is worked out on request, in the asker's view, so one that reads a secret is a secret."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._formulas = scope, scope.game.config.computed
        self._decks = {e.id.replace("-", "_") for e in scope.game.config.components if e.kind == "deck"}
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
                self._known[name] = evaluate(self, formula, Evaluator())
            finally:
                self._waiting.pop()
        return self._known[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._formulas)

    def __len__(self) -> int:
        return len(self._formulas)

    def __contains__(self, name: object) -> bool:
        return name in self._formulas

    def _evaluate(self, expression: Text, evaluator: Evaluator, **own: Any) -> Any:
        game, scope = self._scope.game, self._scope
        picked = [name for name, axis in game.config.axes.items() if axis.folder]
        known = [*own, "variant", *self._formulas, *sorted(self._decks), *game.entries, *picked]
        try:
            return evaluator.evaluate(
                expression, Names(known, lambda n, f: own[n] if n in own else self._named(n, f))
            )
        except Slip as slip:
            rules = game.data.get("rules")
            is_rule = (
                isinstance(rules, dict) and slip.quoting in rules and f".{slip.quoting}" not in expression
            )
            hint = f"did you mean `rules.{slip.quoting}`?" if is_rule else slip.hint
            at_fault = slip.value if isinstance(slip.value, Text) else expression
            position = scope.game.position(at_fault.path, slip.quoting)
            raise ContentError(Diagnostic(slip.code, str(slip), position, hint)) from None

    def _named(self, name: str, for_field: bool) -> Any:
        scope = self._scope
        if name == "variant":
            return scope.variant
        if name in self._formulas:
            return self[name]
        # Where a deck and a file share a name, `count(roles)` means the deck and `roles.intro` the file.
        if name in self._decks and not (for_field and name in scope.game.entries):
            return self._deck(name)
        return scope.documents[name] if name in scope.game.entries else scope.picked[name]

    def _deck(self, name: str) -> list[Any]:
        """One item for each physical card; none if this variant leaves the deck out."""
        scope, key = self._scope, f"the deck {name}"
        if key not in self._known:
            entries = [
                e for e in scope.applying(scope.game.config.components) if e.id.replace("-", "_") == name
            ]
            if any(
                scope.audience not in ("facilitator", e.audience) and e.audience != "table" for e in entries
            ):
                raise Spoiler((name,), scope)
            self._known[key] = [
                item for e in entries for item, copies in cards_of(e, scope) for _ in range(copies)
            ]
        cards: list[Any] = self._known[key]
        return cards


evaluate = Computed._evaluate
"""An expression's value, with any further names. As a public method, templates could call it."""
