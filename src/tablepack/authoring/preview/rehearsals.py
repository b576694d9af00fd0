"""The play page of the story that is being written. It needs no typesetting, so it follows a save at once."""

from tablepack.authoring.preview.pickers import Picked
from tablepack.model.occasion import Occasion
from tablepack.pack.margins import marking_of
from tablepack.play_page.page import play_page
from tablepack.resolve.components import in_every_version

_PACK_CODE = "preview"
"""The page keeps its game under the pack's code, so one that never changes keeps the writer's place."""


def can_be_played(choice: Picked) -> bool:
    game = choice.typeset.resolved.game
    return bool(game.config.play or game.extension.play) and not any(each.is_gone for each in choice.pickers)


def rehearsal_page(choice: Picked) -> bytes:
    resolved, renderer = choice.typeset.resolved, choice.typeset.renderer
    rendered = [renderer.component(resolved, each) for each in in_every_version(resolved.components)]
    return play_page(resolved, renderer, rendered, _PACK_CODE, marking_of(resolved), Occasion())
