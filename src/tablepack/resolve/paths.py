"""Following a path, such as `case.hires.clues`, through a game's data."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tablepack.wording import suggest


class NotThere(Exception):
    """A path leads nowhere. `step` is the part of it that is at fault."""

    def __init__(self, message: str, step: str, known: Iterable[object]) -> None:
        super().__init__(message)
        self.step, self.hint = step, suggest(step, known)


def follow(value: Any, steps: Sequence[str], start: str) -> Any:
    """Take each step from a value that is known as `start`."""
    for depth, step in enumerate(steps):
        value = step_into(value, step, f"`{'.'.join([start, *steps[:depth]])}`")
    return value


def step_into(value: Any, step: str, known_as: str) -> Any:
    """In a list, a step is an item's `id`, an item's place, or a field to gather from every item."""
    records = [item for item in value if isinstance(item, Mapping)] if isinstance(value, list) else []
    named: Mapping[str, Any] = value if isinstance(value, Mapping) else {}
    if isinstance(value, list):
        places = {str(index): item for index, item in enumerate(value)} | ({"-1": value[-1]} if value else {})
        named = {str(item["id"]): item for item in records if "id" in list(item)} | places
    if step in named:
        return named[step]
    if found := [record[step] for record in records if step in record]:
        return [item for each in found for item in (each if isinstance(each, list) else [each])]
    known = dict.fromkeys([*named, *(key for record in records for key in record)])
    raise NotThere(f"{known_as} has no `{step[:40]}`", step, known)
