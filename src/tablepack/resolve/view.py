"""A game's data as one audience sees it: secrets barred, references filled in, `only` applied."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Protocol

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath
from tablepack.model.document import Text
from tablepack.model.game import Game
from tablepack.model.shape import Shape


class Viewer(Protocol):
    """Whoever looks at the data, and prepares each value that is asked for."""

    game: Game
    audience: str

    def prepare(self, value: Any, shape: Shape, path: DataPath) -> Any: ...


class Spoiler(ContentError):
    """Something reached for a field that its audience may not see."""

    def __init__(self, path: DataPath, scope: Viewer) -> None:
        self._name, self._audience = ".".join(step for step in path if isinstance(step, str)), scope.audience
        super().__init__(self.reached_by("something", scope.game.position(path[:1])))

    def reached_by(self, name: str, position: Position) -> Diagnostic:
        message = f"{name} is for `{self._audience}`, but reaches for the secret `{self._name}`"
        return Diagnostic(
            "spoiler", message, position, "print it on a component for an audience that may see it"
        )


class View(Mapping[str, Any]):
    """A mapping whose values are prepared only when asked for. The template sandbox bars `_` names."""

    def __init__(self, scope: Viewer, data: Mapping[str, Any], shape: Shape, path: DataPath) -> None:
        self._scope, self._data, self._shape, self._path = scope, data, shape, path
        self._prepared: dict[str, Any] = {}

    def __getitem__(self, key: str) -> Any:
        if key not in self._prepared:
            shape = self._shape.child(key)
            if not shape.visible_to(self._scope.audience):  # even whether it is there is secret
                raise Spoiler((*self._path, key), self._scope)
            self._prepared[key] = self._scope.prepare(self._data[key], shape, (*self._path, key))
        return self._prepared[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._visible)

    def __len__(self) -> int:
        return len(self._visible)

    @cached_property
    def _visible(self) -> list[str]:
        return [key for key in self._data if self._shape.child(key).visible_to(self._scope.audience)]


class GroupMember(View):
    """A card in a group, whose fields it shares unless it has its own."""

    def __init__(self, own: View, group: View) -> None:
        shared = {key: value for key, value in group._data.items() if key not in ("id", "only", "cards")}
        super().__init__(own._scope, {**shared, **own._data}, own._shape, own._path)
        self._own, self._group = own, group

    def __getitem__(self, key: str) -> Any:
        return self._group[key] if key in self._data and key not in self._own._data else self._own[key]


def parts_of(member: GroupMember) -> tuple[View, View]:
    """Give a card's own fields, and its group's."""
    return member._own, member._group


def keys_of(mapping: Mapping[str, Any]) -> list[str]:
    """List a mapping's keys, secret ones too, so that reaching for each gives them all or fails."""
    return list(mapping._data if isinstance(mapping, View) else mapping)


def fields_of(value: object) -> list[str]:
    """List the fields that a record has, and those that its schema allows."""
    allowed = value._shape.fields if isinstance(value, View) else []
    return [*keys_of(value), *allowed] if isinstance(value, Mapping) else []


def path_of(value: object) -> DataPath:
    """Give the place where a value from a view was typed. A computed value has none."""
    return value._path if isinstance(value, View) else value.path if isinstance(value, Text) else ()


def visible(record: Mapping[str, Any], key: str, default: Any = None) -> Any:
    """Read a field that may be absent, or secret from this audience."""
    return record[key] if key in list(record) else default
