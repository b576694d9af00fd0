"""One row of a script. schemas/kit/parts/step.json describes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.branching import Branching, branching


@dataclass(frozen=True)
class ScriptRow:
    id: str = ""
    cue: str = ""
    conditions: Sequence[str] = ()
    do: str = ""
    say: str = ""
    then: str = ""
    next: str = ""
    play: Branching | None = None


def script_row(brief: Brief, step: Fields) -> ScriptRow:
    play = branching(brief, step.path)
    lines = {key: step.text(key) for key in ("cue", "do", "say", "then", "next")}
    return ScriptRow(step.name("id"), conditions=conditions(step, play), play=play, **lines)


def conditions(step: Fields, play: Branching | None) -> list[str]:
    """List what must be so for a step to be played: on the tracks, then as the facilitator judges."""
    return list(filter(None, [play.condition if play else "", step.text("when")]))
