"""The checks that a game states in game.yaml, and the one that a deck asks for with `deal`."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from tablepack.check.variants import every_variant
from tablepack.diagnostics import ContentError, Diagnostic, Faults
from tablepack.extension import Check, DataPath, Finding, Variant, check
from tablepack.locale.formatters import plural
from tablepack.model.config import DeclaredCheck
from tablepack.model.game import Game
from tablepack.model.variants import admits
from tablepack.resolve.computed import evaluate
from tablepack.resolve.expressions import Evaluator
from tablepack.resolve.list_functions import described
from tablepack.resolve.scope import Scope
from tablepack.resolve.selection import name_variants
from tablepack.resolve.view import keys_of, path_of

_MOST_CASES = 4


def declared_checks(game: Game) -> list[Check]:
    return [
        Check(str(each.id), each.severity, each.says, (), (), partial(_failures, each), needs_sound_game=True)
        for each in game.config.checks
    ]


@check("bad-expression", needs=[], needs_sound_game=True)
def computed_values(game: Game) -> Iterator[Finding]:
    """Each `computed` value has a name of its own, and can be worked out in every variant."""
    rules, faults = game.data.get("rules"), Faults()
    for name, formula in game.config.computed.items():
        if name in ("variant", *game.entries, *(rules if isinstance(rules, dict) else ())):
            yield Finding(
                formula.path, f"this game already has a `{name}`", "give the computed value another name"
            )
    for resolved in every_variant(game):
        for name in game.config.computed:
            with faults.gathering():
                resolved.private.computed[name]
    faults.raise_any()


@check("deal", needs=[], needs_sound_game=True)
def decks_deal_out(game: Game) -> Iterator[Finding]:
    """A deck with `deal: true` has one card for each player at the largest table of every variant."""
    for entry in (each for each in game.config.components if each.deal):
        cases: dict[str, list[Variant]] = {}
        for resolved in every_variant(game):
            for deck in (each for each in resolved.components if each.path == entry.path):
                if not resolved.players:
                    message = "this game does not say how many can play"
                    yield Finding(
                        (*entry.path, "deal"), message, "add `players: [{min: 4, max: 4}]` to game.yaml"
                    )
                elif (cards := sum(copies for _, copies in resolved.cards(deck))) != resolved.players[-1]:
                    case = f"{plural(cards, 'card')} for {plural(resolved.players[-1], 'player')}"
                    cases.setdefault(case, []).append(resolved.variant)
        if cases:
            hint = "add or remove cards, or scale them with `only` or `copies`"
            yield Finding((*entry.path, "deal"), f"`{entry.id}` has {_worded(cases, game)}", hint)


def _failures(rule: DeclaredCheck, game: Game) -> Iterator[Finding]:
    """One for the check, or one for each item that fails it, whatever the number of variants."""
    evaluator, says = Evaluator(), str(rule.says)
    failures: dict[tuple[DataPath, str], dict[str, list[Variant]]] = {}
    for resolved in (each for each in every_variant(game) if admits(rule.only, each.variant)):
        for path, names in _items(rule, game, resolved.private, evaluator):
            outcome = evaluate(resolved.private, rule.expect, evaluator, **names)
            if not isinstance(outcome, bool):
                message = f"this comes to {described(outcome)}, which is neither true nor false"
                hint = "compare it with something, using `==` or `>`"
                raise ContentError(
                    Diagnostic("bad-expression", message, game.position(rule.expect.path), hint)
                )
            if not outcome:
                says = resolved.private.text(rule.says) if not failures else says
                cases = failures.setdefault((path, str(names.get("key", ""))), {})
                cases.setdefault(" and ".join(evaluator.comparisons) or "false", []).append(resolved.variant)
    for (path, key), cases in failures.items():
        subject = f"But for `{key}` the check" if key else "But the check"
        yield Finding(
            path,
            f"{says} {subject} finds {_worded(cases, game)}.",
            f"make `{rule.expect}` true, or change the check",
        )


def _items(
    rule: DeclaredCheck, game: Game, scope: Scope, evaluator: Evaluator
) -> list[tuple[DataPath, dict[str, Any]]]:
    """Where to report each run of the check, and the names that it adds."""
    if rule.each is None:
        return [(rule.expect.path, {})]
    found = evaluate(scope, rule.each, evaluator)
    if isinstance(found, Mapping):
        at = path_of(found)
        return [
            ((*at, key) if at else rule.expect.path, {"key": key, "item": found[key]})
            for key in keys_of(found)
        ]
    if not isinstance(found, list):
        message, hint = f"{described(found)} is not a list", "name a deck, or a list under `data`"
        raise ContentError(Diagnostic("bad-expression", message, game.position(rule.each.path), hint))
    return [
        (path_of(item) or rule.expect.path, {"item": item})
        for item in {id(each): each for each in found}.values()
    ]


def _worded(cases: Mapping[str, list[Variant]], game: Game) -> str:
    named = [case + name_variants(variants, game) for case, variants in cases.items()]
    return "; ".join(named[:_MOST_CASES]) + f"; and {len(named) - _MOST_CASES} more" * bool(
        named[_MOST_CASES:]
    )
