"""A skeleton's filler starts with TODO, so that none of it reaches a table unnoticed."""

import re
from collections.abc import Iterator

from tablepack.diagnostics import Diagnostic
from tablepack.extension import check
from tablepack.model.game import Game
from tablepack.prose.passages import prose_of

_FILLER = re.compile(r"^\W*TODO\b", re.MULTILINE)
"""It may follow a quotation mark, or the signs of a heading or a list."""


@check("filler", needs=[], severity="warning", needs_sound_game=True)
def filler_left_in(game: Game) -> Iterator[Diagnostic]:
    """No printed text, or line of one, starts with `TODO`, which marks a skeleton's filler."""
    if not any("TODO" in text for _, text in game.prose()):
        return  # finding what is printed can mean rendering the game
    for passage in prose_of(game):
        if _FILLER.search(passage.text):
            message, hint = "this filler would be printed", "write your own words in its place"
            yield Diagnostic("filler", message, passage.position, hint, "warning")
