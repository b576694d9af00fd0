"""A designer's words as HTML. The page takes no other text as markup."""

from collections.abc import Iterable, Mapping
from typing import Any

from tablepack.layouts.fields import texts_of
from tablepack.layouts.parts.icons import ICONS, glyph
from tablepack.render.renderer import Renderer
from tablepack.resolve.view import visible
from tablepack.wording import written

Json = dict[str, Any]

_LINES = ("title", "cue", "time", "from", "to", "when", "do", "say", "then", "nudge", "note")
_LISTS = ("ask", "expect")


class Prose:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer

    def line(self, text: object) -> str:
        return self._renderer.prose(text) if text != "" else ""

    def block(self, text: object) -> str:
        return self._renderer.prose(text, is_block=True) if text != "" else ""

    def lines(self, texts: Iterable[object]) -> list[str]:
        return list(map(self.line, texts))

    def of_step(self, record: Mapping[str, Any]) -> Json:
        """Give the words that an inject or a script's row has."""
        words: Json = {key: self.line(visible(record, key, "")) for key in _LINES}
        words |= {key: self.lines(texts_of(visible(record, key, []))) for key in _LISTS}
        words |= {key: self.block(visible(record, key, "")) for key in ("text", "debrief")}
        return {key: value for key, value in words.items() if value}


def icon(name: str) -> str:
    """Draw one of the kit's icons in the colour of the text around it. Any other name gives nothing."""
    shape = glyph(written(name), "currentColor") if written(name) in ICONS else ""
    return shape and f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shape}</svg>'
