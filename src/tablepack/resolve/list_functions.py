"""The values and functions of expressions."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import floor
from typing import Any

from tablepack.resolve.view import View, fields_of, keys_of, path_of
from tablepack.wording import suggest

_NUMBER = re.compile(r"[+−-]?[0-9]{1,15}(\.[0-9]{1,15})?")


class Unworkable(Exception):
    """An expression cannot be worked out. `quoting` is the part of it to point at."""

    def __init__(
        self, message: str, hint: str, quoting: str = "", code: str = "bad-expression", value: object = None
    ) -> None:
        super().__init__(message)
        self.hint, self.quoting, self.code = hint, quoting, code
        self.value = value
        """The value at fault, if it is not the expression."""


def described(value: object) -> str:
    if isinstance(value, Mapping):
        return "this set of keys"
    if isinstance(value, list):
        is_short = len(value) < 9 and not any(isinstance(item, Mapping | list) for item in value)
        return f"[{', '.join(map(described, value))}]" if is_short else f"a list of {len(value)}"
    if isinstance(value, str) and not _NUMBER.fullmatch(value):
        return f"“{value[:40]}”"
    return str(value).lower()


def number(value: object) -> int | float:
    """Text counts too if it is a number, as a cell or a filled-in reference may be."""
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        value = float(value.replace("−", "-"))
    if isinstance(value, bool) or not isinstance(value, int | float):
        is_typed = isinstance(value, str) and path_of(value)
        hint = "an expression needs one here" if is_typed else "name a number, or use `count` or `total`"
        raise Unworkable(f"{described(value)} is not a number", hint, value=value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def comparable(value: Any, lists: bool = True) -> Any:
    if isinstance(value, list | tuple) and lists:
        return tuple(comparable(item, lists=False) for item in value)
    if isinstance(value, Mapping | list | tuple):
        raise Unworkable(f"{described(value)} cannot be used whole here", "name one field of it")
    return number(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else value


def items_of(value: object) -> list[Any]:
    """A list's items, or a mapping's values. A secret among them is reached for, not skipped."""
    if isinstance(value, Mapping):
        return [value[key] for key in keys_of(value)]
    if not isinstance(value, list):
        raise Unworkable(f"{described(value)} is not a list", "name a deck, or a list under `data`")
    return value


@dataclass(frozen=True)
class _OverList:
    """Called as `name(list)` or `name(list, "field")`, with any `field=value` to pick items by."""

    result: Callable[[list[Any]], Any]
    takes_numbers: bool = False
    """Whether `name(1, 2)` is allowed too."""

    def call(self, values: Sequence[Any], wanted: Mapping[str, Any]) -> Any:
        if self.takes_numbers and values and not isinstance(values[0], list | Mapping):
            return self.result(list(values))
        if not 1 <= len(values) <= 2 or not all(isinstance(each, str) for each in values[1:]):
            raise Unworkable(
                "this function takes a list, then perhaps a field in quotes", 'as in `total(cards, "value")`'
            )
        items = items_of(values[0])
        known = {name for item in items for name in fields_of(item)}
        for name in (*values[1:], *wanted) if items else ():
            if name not in known:
                raise Unworkable(
                    f"no item of the list has a field `{name}`", suggest(name, sorted(known)), name
                )
        for name, value in wanted.items():
            items = [
                item for item in items if _has(item, name) and comparable(item[name]) == comparable(value)
            ]
        return self.result(
            [item[values[1]] for item in items if _has(item, values[1])] if values[1:] else items
        )


def _has(item: object, name: str) -> bool:
    return isinstance(item, View | dict) and name in item


def _numbers(items: list[Any], least: int = 1) -> list[int | float]:
    if len(items) < least:
        raise Unworkable("the list is empty", "guard it with `if count(...) > 0 else 0`")
    return list(map(number, items))


FUNCTIONS = {
    "count": _OverList(len),
    "total": _OverList(lambda items: number(round(sum(_numbers(items, 0)), 9))),
    "unique": _OverList(lambda items: len(set(map(comparable, items))) == len(items)),
    "distinct": _OverList(lambda items: list(dict.fromkeys(map(comparable, items)))),
    "min": _OverList(lambda items: min(_numbers(items)), takes_numbers=True),
    "max": _OverList(lambda items: max(_numbers(items)), takes_numbers=True),
    "round": _OverList(lambda items: floor(_numbers(items)[0] + 0.5), takes_numbers=True),
    "abs": _OverList(lambda items: abs(_numbers(items)[0]), takes_numbers=True),
}
