"""A number that a template prints keeps no path. It is known by its value, and by the template naming it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tablepack.extension import DataPath
from tablepack.locale.formatters import words

_EXPRESSION = re.compile(r"\{[{%].*?[}%]\}", re.DOTALL)


def numbers_shown_by(word: str, values: Mapping[DataPath, Any]) -> list[DataPath]:
    shown = set(re.findall(r"\d+(?:\.\d+)?|[^\W\d]+", word.casefold().replace(",", "")))
    return [
        path
        for path, value in values.items()
        if type(value) in (int, float) and {str(abs(value)), words(abs(value))} & shown
    ]


def named_in(template: str, paths: Sequence[DataPath], steps: int) -> list[DataPath]:
    """Those whose last few keys the template's code spells out."""
    code = " ".join(_EXPRESSION.findall(template))

    def name(path: DataPath) -> str:
        return ".".join([step for step in path if isinstance(step, str)][-steps:])

    return [path for path in paths if re.search(rf"\b{re.escape(name(path))}\b", code)]
