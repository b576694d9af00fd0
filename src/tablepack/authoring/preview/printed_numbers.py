"""A number that a template prints keeps no path. It comes from whichever values change it when raised."""

import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from tablepack.authoring.preview.pickers import Picked
from tablepack.authoring.preview.typed import printed_text
from tablepack.extension import DataPath
from tablepack.locale.formatters import words
from tablepack.render.rendered import Fragment
from tablepack.render.renderer import Renderer
from tablepack.resolve.game import ResolvedGame

_PATIENCE = 2.0
"""Seconds of processor time after which no further value is tried."""


class PrintedNumbers:
    """Those of one sheet, or of the cards that these fragments come from."""

    def __init__(self, choice: Picked, fragments: Sequence[Fragment]) -> None:
        self._resolved, self._component = choice.typeset.resolved, choice.component
        self._paths = {fragment.path for fragment in fragments}
        # Its own, as the preview's may be busy with a save.
        self._renderer = Renderer(choice.typeset.renderer.workspace, choice.typeset.renderer.look)
        self.words = self._words(self._resolved)

    def behind(
        self, index: int, values: Mapping[DataPath, Any], records: Sequence[DataPath]
    ) -> tuple[list[DataPath], bool]:
        """The values that one of `words` shows or is worked out from, and whether that is sure.

        They are looked for in its card, in `records` and in the rules.
        """
        shown = set(re.findall(r"\d+(?:\.\d+)?|[^\W\d]+", self.words[index].casefold().replace(",", "")))
        numbers = [path for path, value in values.items() if type(value) in (int, float)]
        own = [
            path for path in numbers if any(path[: len(each)] == each for each in (*self._paths, *records))
        ]
        numbers = own + [path for path in numbers if path[0] == "rules" and path not in own]
        equal = [path for path in numbers if {str(abs(values[path])), words(abs(values[path]))} & shown]
        others = [path for path in numbers if path not in equal and re.search(r"\d", self.words[index])]
        until, after = time.thread_time() + _PATIENCE, cache(self._with_raised)

        def changing(paths: list[DataPath]) -> list[DataPath]:
            return [
                path for path in paths if time.thread_time() < until and self._differs(index, after(path))
            ]

        near = [path for path in equal if path in own]
        if found := changing(near) or changing([path for path in equal if path not in near]):
            return found, True
        # One that cannot be raised without breaking the game leaves only its value to go by.
        if found := [path for path in equal if time.thread_time() < until and not after(path)]:
            return found, False
        return changing(others), True

    def _differs(self, index: int, after: list[str]) -> bool:
        if len(after) == len(self.words):
            return after[index] != self.words[index]
        edits = SequenceMatcher(None, self.words, after, autojunk=False).get_opcodes()
        return any(kind == "replace" and start <= index < end for kind, start, end, _, _ in edits)

    def _with_raised(self, path: DataPath) -> list[str]:
        game, name = self._resolved.game, str(path[0])
        document = replace(game.documents[name], data=_raised(game.documents[name].data, path[1:]))
        game = replace(game, documents={**game.documents, name: document})
        return self._words(ResolvedGame(game, self._resolved.variant))

    def _words(self, resolved: ResolvedGame) -> list[str]:
        """Empty if it cannot be rendered, as when a raised number breaks the rules."""
        component = self._component
        with suppress(Exception):
            rendered = self._renderer.component(resolved, component)
            rendered = replace(
                rendered, cards=[each for each in rendered.cards if each.front.path in self._paths]
            )
            return printed_text(rendered).split()
        return []


def _raised(value: Any, path: DataPath) -> Any:
    if not path:
        return value + 1
    copy = value.copy()
    copy[path[0]] = _raised(value[path[0]], path[1:])
    return copy
