"""Which variants an `only` admits."""

from collections.abc import Mapping
from typing import Any

from tablepack.extension import Variant


class Limited(str):
    """A text in a list that was typed with an `only`."""

    only: object

    def __new__(cls, words: str = "", only: object = None) -> "Limited":
        text = super().__new__(cls, words)
        text.only = only
        return text


def only_of(item: object) -> object:
    return item.get("only") if isinstance(item, Mapping) else getattr(item, "only", None)


def admits(only: object, variant: Variant) -> bool:
    if not isinstance(only, Mapping):
        return True
    return all(axis_key(variant.get(axis)) in map(axis_key, as_list(only[axis])) for axis in only)


def applies(item: object, variant: Variant) -> bool:
    """For an item of any list, which may have an `only`."""
    return admits(only_of(item), variant)


def axis_key(value: object) -> str:
    return str(value).strip().casefold()


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]
