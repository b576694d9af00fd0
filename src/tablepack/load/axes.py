"""The values that each of a game's axes can take."""

import math
from typing import Any

from tablepack import limits
from tablepack.diagnostics import Diagnostic
from tablepack.extension import DataPath
from tablepack.model.config import GAME_FILE
from tablepack.model.game import Game
from tablepack.wording import suggest


def read_axes(game: Game) -> tuple[dict[str, list[str | int]], list[Diagnostic]]:
    axes: dict[str, list[str | int]] = {}
    diagnostics = []

    def report(message: str, hint: str, path: DataPath) -> None:
        diagnostics.append(Diagnostic("bad-axis", message, game.position(path), hint))

    folders = [name for name, entry in game.config.data.items() if entry.folder]
    for name, axis in game.config.axes.items():
        axes[name] = []
        if len(axis.given & {"values", "from", "range"}) != 1:
            report(f"the axis `{name}` needs just one of `values`, `from` and `range`", "pick one", axis.path)
        elif axis.values:
            axes[name] = [value if isinstance(value, int) else str(value) for value in axis.values]
        elif axis.folder in folders:
            axes[name] = list(game.data.get(axis.folder, ()))
        elif not axis.range:
            report(f"`{axis.folder}` is not a folder under `data`", suggest(axis.folder, folders), axis.path)
        elif values := _range(game.data.get("rules"), axis.range):
            axes[name] = list(values[: limits.VARIANTS + 1])
        elif "rules" not in game.invalid:
            message = f"rules.yaml has no `{axis.range}` with a `min` and a `max` at or above it"
            report(message, f"write `{axis.range}: {{min: 4, max: 8}}` there", axis.range.path)
        for value, label in axis.labels.items():
            if axes[name] and value not in map(str, axes[name]):
                report(f"`{name}` has no value `{value}`", suggest(value, axes[name]), label.path)
    if math.prod(map(len, axes.values())) > limits.VARIANTS:
        return {name: [] for name in axes}, [
            Diagnostic(
                "limit",
                f"these axes make more than {limits.VARIANTS} variants",
                game.position((GAME_FILE, "axes")),
                "use fewer axes or values",
            )
        ]
    return axes, diagnostics


def _range(rules: Any, key: str) -> range:
    try:
        return range(rules[key]["min"], rules[key]["max"] + 1)
    except (LookupError, TypeError):
        return range(0)
