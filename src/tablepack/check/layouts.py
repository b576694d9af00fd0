"""The checks that each layout owns."""

from collections.abc import Iterator

from tablepack.check.variants import every_variant
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import check
from tablepack.layouts.briefs import brief_for
from tablepack.layouts.registry import LAYOUTS
from tablepack.model.game import Game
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
    """An optional source that no story has is a slip in its name."""
    printed = {entry.path for each in every_variant(game) for entry in each.private.printed_entries()}
    for entry in game.config.components:
        if entry.is_optional and entry.path not in printed:
            message, position = (
                f"no variant has `{entry.source_from}`",
                game.position((*entry.path, "source")),
            )
            yield Diagnostic(
                "unresolved-reference", message, position, "mend the name, or remove the component"
            )
