"""From a fault to the story map that marks it."""

from collections.abc import Iterator

from tablepack.check.variants import every_variant
from tablepack.diagnostics import Diagnostic
from tablepack.layouts.briefs import brief_for
from tablepack.model.component import Component
from tablepack.resolve.game import ResolvedGame


def is_map(component: Component) -> bool:
    return component.layout == "story-map"


def map_showing(fault: Diagnostic, in_view: ResolvedGame) -> dict[str, str] | None:
    """Give the choices of a map that marks this fault, in the variant in view if that has it."""
    for resolved in _variants(fault, in_view):
        for component in filter(is_map, resolved.components):
            brief = brief_for(resolved, component, [fault])
            if any(brief.faults_in(step.path) for step in brief.playing.play.steps):
                axes = {f"axis.{axis}": str(value) for axis, value in resolved.variant.items()}
                return axes | {"component": component.name}
    return None


def _variants(fault: Diagnostic, in_view: ResolvedGame) -> Iterator[ResolvedGame]:
    """Reading the play of every variant is slow, so only a fault of play is looked for in the others."""
    yield in_view
    if fault.code.startswith("play-"):
        yield from every_variant(in_view.game)
