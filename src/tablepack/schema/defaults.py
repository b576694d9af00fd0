"""Filling in a schema's defaults. It follows merging, so that no default hides a typed value."""

from copy import deepcopy
from typing import Any

from tablepack.model.shape import Shape


def with_defaults(value: Any, shape: Shape) -> Any:
    if isinstance(value, list):
        return [with_defaults(item, shape.item) for item in value]
    if not isinstance(value, dict):
        return value
    typed = {key: with_defaults(child, shape.child(key)) for key, child in value.items()}
    return typed | {key: deepcopy(default) for key, default in shape.defaults.items() if key not in typed}
