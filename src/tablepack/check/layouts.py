"""The checks that each layout owns."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from tablepack.check.variants import every_variant
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import check
from tablepack.layouts.briefs import brief_for
from tablepack.layouts.registry import LAYOUTS
from tablepack.model.game import Game
from tablepack.resolve.paths import NotThere
from tablepack.resolve.view import Spoiler


@check("untested-objective", needs=[], needs_sound_game=True)
def layouts_agree(game: Game) -> Iterator[Diagnostic]:
    """Each objective of an after-action report names a moment that is played, in every variant."""
    yield from _never_printed(game)
    for resolved in every_variant(game):
        for component in resolved.components:
            if component.layout and (run := LAYOUTS[component.layout].check):
                try:
                    yield from run(brief_for(resolved, component))
                except Spoiler as error:
                    yield error.reached_by(f"`{component.id}`", game.position(component.path))
                except ContentError as error:
                    yield from error.diagnostics


def _never_printed(game: Game) -> Iterator[Diagnostic]:
    """An optional source that no story has is a mistake in its name, unless it is a spare one."""
    printed = {entry.path for each in every_variant(game) for entry in each.private.printed_entries()}
    for entry in game.config.components:
        if entry.is_optional and entry.path not in printed and not _is_spare(game, entry.source_from or ""):
            message, position = (
                f"no variant has `{entry.source_from}`",
                game.position((*entry.path, "source")),
            )
            yield Diagnostic(
                "unresolved-reference", message, position, "mend the name, or remove the component"
            )


def _is_spare(game: Game, source: str) -> bool:
    """A source cannot be misspelt if every part beside it, in every story, is printed by some component."""
    holder, beside = source.rpartition(".")[0], set[str]()
    for each in every_variant(game):
        with suppress(NotThere):
            if isinstance(parts := each.private.find(holder), Mapping):
                beside |= {f"{holder}.{name}" for name in parts}
    return bool(beside) and beside <= {entry.source_from for entry in game.config.components}
