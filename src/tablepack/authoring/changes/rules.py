"""The values that differ between two versions of rules.yaml."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tablepack.model.game import Game
from tablepack.model.shape import Shape

_SECRET = "(secret)"


@dataclass(frozen=True)
class RuleChange:
    name: str
    old: str | None
    """None if the value was not there."""
    new: str | None


def rule_changes(before: Game, after: Game) -> list[RuleChange]:
    """A summary is read by anyone, so what either version keeps from the table is named but not shown."""
    documents = [game.documents["rules"] for game in (before, after) if "rules" in game.entries]
    shape = Shape(schema for document in documents for schema in document.shape.schemas)
    old, new = (dict(_values(game.data.get("rules"), shape, ())) for game in (before, after))
    return [
        RuleChange(".".join(path) or "rules", *(_public(each.get(path)) for each in (old, new)))
        for path in new | old
        if old.get(path) != new.get(path)
    ]


@dataclass(frozen=True)
class _Secret:
    value: object


def _public(value: str | _Secret | None) -> str | None:
    return _SECRET if isinstance(value, _Secret) else value


def _values(
    value: Any, shape: Shape, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], str | _Secret]]:
    if not shape.visible_to("table") or (isinstance(value, list) and not shape.item.visible_to("table")):
        yield path, _Secret(value)
        return
    is_list = isinstance(value, list)
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        # Items go by their ids where they can, so that a new one does not seem to change all that follow.
        by_id = {
            item["id"]: item for item in value if isinstance(item, dict) and isinstance(item.get("id"), str)
        }
        by_id = by_id if shape.item.child("id").visible_to("table") else {}
        if len(by_id) == len(value):
            yield (*path, "(order)"), _shown(list(by_id))
        value = by_id if len(by_id) == len(value) else dict(enumerate(value))
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _values(child, shape.item if is_list else shape.child(key), (*path, str(key)))
    elif value is not None:
        yield path, _shown(value)


def _shown(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value).strip()
