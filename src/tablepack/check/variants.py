"""What shows only once a variant is resolved."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import Check, Finding, Variant, check
from tablepack.model.game import Game
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.selection import name_variants, select


@lru_cache(maxsize=1)
def every_variant(game: Game) -> list[ResolvedGame]:
    """The checks share these, so that each value is worked out once."""
    return select([game])


def findings(check: Check, game: Game) -> Iterator[Finding | Diagnostic]:
    """Run a check on the whole game or, if it asks and `only` makes them differ, on each variant."""
    if not check.per_variant or game.limited_entries.isdisjoint(check.needs):
        yield from check.run(game)
        return
    found: dict[Finding | Diagnostic, list[Variant]] = {}
    for one in game.each_variant:
        for each in check.run(one):
            placed = replace(each, path=one.typed_at(each.path)) if isinstance(each, Finding) else each
            found.setdefault(placed, []).append(one.variant)
    for each, variants in found.items():
        when = name_variants(variants, game)
        yield replace(each, message=each.message + (when and f",{when}"))


@check("bad-value", needs=[], needs_sound_game=True)
def variants_resolve(game: Game) -> Iterator[Diagnostic]:
    """In every variant, game.yaml's counts come to whole numbers in range, and its labels hold no secret."""
    for resolved in every_variant(game):
        try:
            _ = resolved.title, resolved.labels, resolved.players, resolved.run_sheet, resolved.components
        except ContentError as error:
            yield from error.diagnostics


@check("empty-deck", needs=[], needs_sound_game=True, severity="warning")
def empty_decks(game: Game) -> Iterator[Finding]:
    """Every deck has a card in each variant that prints it."""
    everything = every_variant(game)
    for entry in game.config.components:
        decks = [(each, deck) for each in everything for deck in each.components if deck.path == entry.path]
        if empty := [
            each.variant for each, deck in decks if deck.is_deck and not any(n for _, n in each.cards(deck))
        ]:
            hint = "give it a card there, or limit the deck itself with `only`"
            yield Finding(entry.path, f"`{entry.id}` has no cards{name_variants(empty, game)}", hint)
