"""Which variants an `only` admits."""

from collections.abc import Mapping, Sequence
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
    """Tell whether a variant has this item of a list, which may have an `only`."""
    return admits(only_of(item), variant)


def applying(items: Sequence[Any], variant: Variant) -> dict[int, Any]:
    """Keep the items that a variant has, each under its place in the whole list."""
    return {index: item for index, item in enumerate(items) if applies(item, variant)}


def axis_key(value: object) -> str:
    return str(value).strip().casefold()


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]
