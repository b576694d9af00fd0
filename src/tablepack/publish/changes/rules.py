"""The values that differ between two versions of rules.yaml."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class RuleChange:
    name: str
    old: str | None
    """None if the value was not there."""
    new: str | None


def rule_changes(before: Any, after: Any) -> list[RuleChange]:
    old, new = dict(_values(before, ())), dict(_values(after, ()))
    return [
        RuleChange(".".join(path) or "rules", old.get(path), new.get(path))
        for path in new | old
        if old.get(path) != new.get(path)
    ]


def _values(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        # Items go by their ids where they can, so that a new one does not seem to change all that follow.
        by_id = {
            item["id"]: item for item in value if isinstance(item, dict) and isinstance(item.get("id"), str)
        }
        if len(by_id) == len(value):
            yield (*path, "(order)"), _shown(list(by_id))
        value = by_id if len(by_id) == len(value) else dict(enumerate(value))
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _values(child, (*path, str(key)))
    elif value is not None:
        yield path, _shown(value)


def _shown(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value).strip()
