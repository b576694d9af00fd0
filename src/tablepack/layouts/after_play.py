"""The parts of a script that are read once the game has ended, as a debrief is."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablepack.model.component import Component
from tablepack.resolve.game import ResolvedGame


def sections_after_play(resolved: ResolvedGame) -> Iterator[tuple[Component, Mapping[str, Any]]]:
    for script in (each for each in resolved.components if each.layout == "script"):
        sections = resolved.private.source_of(script.path).get("sections", ())
        yield from ((script, each) for each in sections if each.get("after_play"))
