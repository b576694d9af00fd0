"""Every check that a game must pass, the core's and its own, and the running of them."""

from collections.abc import Iterator

from tablepack.check import declared, filler, layouts, play, references, structure, typed_numbers, variants
from tablepack.diagnostics import ContentError, Diagnostic, has_errors
from tablepack.extension import Check
from tablepack.model.game import Game

FIRST = (
    structure.duplicate_ids,
    structure.unknown_variants,
    structure.bad_components,
    structure.bad_data_entries,
    structure.unknown_colours,
    structure.misspelt_audiences,
    references.broken_component_links,
    references.near_references,
    typed_numbers.typed_numbers,
    typed_numbers.wrong_numbers,
)
LAST = (
    references.unresolved_references,
    variants.variants_resolve,
    variants.empty_decks,
    declared.computed_values,
    declared.decks_deal_out,
    layouts.layouts_agree,
    references.blanks_name_tracks,
    play.every_line_of_play,
    filler.filler_left_in,
)
"""These work out what the game's extension derives, so its own checks come before them."""


def run_checks(game: Game, earlier: list[Diagnostic]) -> list[Diagnostic]:
    """`earlier` are the faults found in loading it, which come back too."""
    diagnostics, passed = [*earlier, *_missing_entries(game)], set[str]()
    is_sound = not has_errors(diagnostics)
    for check in (*FIRST, *game.extension.checks, *LAST, *declared.declared_checks(game)):
        has_data = all(name in game.entries and name not in game.invalid for name in check.needs)
        is_blocked = check.needs_sound_game and not is_sound
        if has_data and not is_blocked and all(each.code in passed for each in check.after):
            is_foreign = check.reads_english and game.language.base != "en"
            found = [] if is_foreign else list(_findings(check, game, is_sound))
            diagnostics += found
            is_sound = is_sound and (check.needs_sound_game or not has_errors(found))
            passed |= set() if has_errors(found) else {check.code}
    return diagnostics


def _findings(check: Check, game: Game, is_sound: bool) -> Iterator[Diagnostic]:
    try:
        for found in variants.findings(check, game):
            if isinstance(found, Diagnostic):
                yield found
            else:
                position = game.position(found.path, found.quoting)
                yield Diagnostic(check.code, found.message, position, found.hint, check.severity)
    except ContentError as error:
        yield from error.diagnostics
    except Exception:
        if is_sound or check not in LAST:  # an extension cannot derive names from rules that are wrong
            raise


def _missing_entries(game: Game) -> Iterator[Diagnostic]:
    for name in dict.fromkeys(name for check in game.extension.checks for name in check.needs):
        if name not in game.entries and name not in game.invalid:
            message = f"this game's extension needs an entry `{name}` under `data`"
            yield Diagnostic("extension", message, game.position((name,)), "add it, or remove `extension`")
