"""Making the brief that a layout works from. It knows every layout, so it stands above them all."""

from collections.abc import Sequence
from functools import lru_cache, partial

from tablepack.diagnostics import Diagnostic
from tablepack.layouts.layout import Brief
from tablepack.layouts.playing import Playing, read
from tablepack.layouts.registry import LAYOUTS
from tablepack.model.component import Component
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.playing.targets import Chapter


def brief_for(resolved: ResolvedGame, component: Component, faults: Sequence[Diagnostic] = ()) -> Brief:
    return Brief(resolved, component, partial(playing_of, resolved, component.version), faults)


@lru_cache(maxsize=128)  # every component of a variant asks
def playing_of(resolved: ResolvedGame, version: int = 1) -> Playing:
    chapters = [
        Chapter(component.id, steps(source), source.get("interrupt"))
        for component in resolved.components
        if component.layout and (steps := LAYOUTS[component.layout].steps)
        for source in [resolved.private.source_of(component.path)]
    ]
    return read(resolved, chapters, version)
