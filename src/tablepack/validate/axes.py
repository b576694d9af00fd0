"""The values that each of a game's axes can take."""

import math
from collections.abc import Mapping
from typing import Any

from tablepack import limits
from tablepack.diagnostics import Diagnostic
from tablepack.game import Document
from tablepack.wording import suggest


def read_axes(
    manifest: Document, tree: Mapping[str, Any], unsound: set[str]
) -> tuple[dict[str, list[str | int]], list[Diagnostic]]:
    axes: dict[str, list[str | int]] = {}
    diagnostics = []

    def report(code: str, message: str, hint: str, *path: str) -> None:
        diagnostics.append(Diagnostic(code, message, manifest.position(("axes", *path)), hint))

    folders = [name for name, entry in manifest.data["data"].items() if "folder" in entry]
    for name, axis in manifest.data["axes"].items():
        axes[name] = []
        if sum(key in axis for key in ("values", "from", "range")) != 1:
            report(
                "bad-axis",
                f"the axis `{name}` needs just one of `values`, `from` and `range`",
                "pick one",
                name,
            )
        elif "values" in axis:
            axes[name] = axis["values"]
        elif axis.get("from") in folders:
            axes[name] = list(tree.get(axis["from"], ()))
        elif "from" in axis:
            report(
                "bad-axis",
                f"`{axis['from']}` is not a folder under `data`",
                suggest(axis["from"], folders),
                name,
            )
        elif values := _range(tree.get("rules"), axis["range"]):
            axes[name] = list(values[: limits.VARIANTS + 1])
        elif "rules" not in unsound:
            message = f"rules.yaml has no `{axis['range']}` with a `min` and a `max` at or above it"
            report("bad-axis", message, f"write `{axis['range']}: {{min: 4, max: 8}}` there", name, "range")
        for value in axis.get("labels", ()):
            if axes[name] and value not in map(str, axes[name]):
                report(
                    "bad-axis",
                    f"`{name}` has no value `{value}`",
                    suggest(value, axes[name]),
                    name,
                    "labels",
                    value,
                )
    if math.prod(map(len, axes.values())) > limits.VARIANTS:
        report("limit", f"these axes make more than {limits.VARIANTS} variants", "use fewer axes or values")
        return {name: [] for name in axes}, diagnostics
    return axes, diagnostics


def _range(rules: Any, key: str) -> range:
    try:
        return range(rules[key]["min"], rules[key]["max"] + 1)
    except (LookupError, TypeError):
        return range(0)
