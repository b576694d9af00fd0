"""The kit's Python, as its macros call it. A template has this as `tablepack`.

A game's own template hands the macros plain records, which become typed data here.
"""

from collections.abc import Sequence
from typing import Any

from tablepack.layouts.layout import Brief
from tablepack.layouts.parts import back, blocks, card
from tablepack.layouts.parts.script_row import ScriptRow, script_row


class ForTemplates:
    def __init__(self, brief: Brief) -> None:
        self._brief = brief

    def blocks(self, records: Sequence[Any]) -> list[blocks.Block]:
        return blocks.blocks(self._brief, list(map(self._brief.fields, records)))

    def row(self, step: Any) -> ScriptRow:
        return step if isinstance(step, ScriptRow) else script_row(self._brief, self._brief.fields(step))

    def back(self, words: str, has_emblem: bool) -> back.Back:
        return back.back(self._brief.component.size, str(words), has_emblem)

    def band(self, title: str, has_kicker: bool, has_badge: bool) -> card.Band:
        return card.band(self._brief.component.size, str(title), has_kicker, has_badge)

    def deck_name(self) -> str:
        return card.deck_name(self._brief, self._brief.component.size[0] - 11)
