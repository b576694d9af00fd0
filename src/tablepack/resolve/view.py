"""One audience's view of one variant: secrets barred, references filled in, `only` applied."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeVar

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath, Variant
from tablepack.locale.formatters import Unprintable, formatted
from tablepack.model.config import Entry
from tablepack.model.document import Text
from tablepack.model.game import Game
from tablepack.model.shape import Shape
from tablepack.model.variants import admits, applies
from tablepack.wording import suggest

REFERENCE = re.compile(r"\$\$\{|\$\{([^{}]*)(\}?)")


_Entry = TypeVar("_Entry", bound=Entry)


class Spoiler(ContentError):
    """Something reached for a field that its audience may not see."""

    def __init__(self, path: DataPath, scope: "Scope") -> None:
        self._name, self._audience = ".".join(step for step in path if isinstance(step, str)), scope.audience
        super().__init__(self.reached_by("something", scope.game.position(path[:1])))

    def reached_by(self, name: str, position: Position) -> Diagnostic:
        message = f"{name} is for `{self._audience}`, but reaches for the secret `{self._name}`"
        return Diagnostic(
            "spoiler", message, position, "print it on a component for an audience that may see it"
        )


class View(Mapping[str, Any]):
    """A mapping whose values are prepared only when asked for. The template sandbox bars `_` names."""

    def __init__(self, scope: "Scope", data: Mapping[str, Any], shape: Shape, path: DataPath) -> None:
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


def keys_of(mapping: Mapping[str, Any]) -> list[str]:
    """Secret ones too, so that reaching for each either gives them all or fails."""
    return list(mapping._data if isinstance(mapping, View) else mapping)


def fields_of(value: object) -> list[str]:
    """Those that a record has, and those that its schema allows."""
    allowed = value._shape.fields if isinstance(value, View) else []
    return [*keys_of(value), *allowed] if isinstance(value, Mapping) else []


def path_of(value: object) -> DataPath:
    """Where a value from a view was typed; empty for anything computed."""
    return value._path if isinstance(value, View) else value.path if isinstance(value, Text) else ()


def by_id_or_index(items: list[Any]) -> dict[str, Any]:
    named = {str(item["id"]): item for item in items if isinstance(item, Mapping) and "id" in list(item)}
    return named | {str(index): item for index, item in enumerate(items)}


class Scope:
    def __init__(
        self, game: Game, variant: Variant, audience: str, opened: set[DataPath] | None = None
    ) -> None:
        self.game, self.variant, self.audience = game, variant, audience
        self.opened = set() if opened is None else opened
        """The first two steps of each path that has been read, such as a folder and a file in it."""
        self.computed: Mapping[str, Any] = {}
        """The resolved game fills this in, since its values can count cards."""
        self._expanding: list[DataPath] = []
        shapes = Shape(children={key: each.shape for key, each in game.documents.items()})
        self.documents = View(self, {key: each.data for key, each in game.documents.items()}, shapes, ())

    @cached_property
    def picked(self) -> dict[str, Any]:
        """The file that the variant picks on each `from` axis."""
        folders = {name: axis.folder for name, axis in self.game.config.axes.items() if axis.folder}
        return {
            name: self.documents[folder][value]
            for name, folder in folders.items()
            if (value := self.variant[name]) in list(self.documents[folder])
        }

    @cached_property
    def names(self) -> dict[str, Any]:
        """What every template for this audience can use."""
        entries = {name: self.documents[name] for name in self.documents if name in self.game.entries}
        data, context = {**self.derived, **entries, **self.picked}, self.game.extension.context
        extra = context(data, self.variant, self.audience) if context else {}
        return {"lookup": self.lookup, "computed": self.computed, **data, **extra, "variant": self.variant}

    @cached_property
    def derived(self) -> Mapping[str, Any]:
        """The extension's references. They see only public rules, so they can leak nothing."""
        if self.game.extension.references is None or "rules" not in self.game.entries:
            return {}
        public = Scope(self.game, self.variant, "table", self.opened)
        public.derived = {}  # the names cannot depend on themselves
        return self.game.extension.references(public.documents["rules"], self.variant)

    def applying(self, entries: Iterable[_Entry]) -> list[_Entry]:
        return [entry for entry in entries if admits(entry.only, self.variant)]

    def text(self, typed: Text | None) -> str:
        """A text of game.yaml with its references filled in; empty if it was left out."""
        return "" if typed is None else Text(self.expand(typed, typed.path), typed.path)

    def whole_number(self, count: object) -> int:
        """A count that may have been written as a reference."""
        value = self.text(count) if isinstance(count, Text) else str(count)
        if not value.isdecimal() or len(value) > 9:
            message = f"this comes to `{value[:40]}`, which is not a whole number"
            hint = "give a number, or refer to one"
            raise ContentError(Diagnostic("bad-value", message, self.position_of(count), hint))
        return int(value)

    def position_of(self, value: object) -> Position:
        return self.game.position(path_of(value))

    def prepare(self, value: Any, shape: Shape, path: DataPath) -> Any:
        self.opened.add(path[:2])
        if isinstance(value, dict):
            return View(self, value, shape, path)
        if isinstance(value, list):
            if not shape.item.visible_to(self.audience):
                raise Spoiler(path, self)
            wanted = ((index, item) for index, item in enumerate(value) if applies(item, self.variant))
            return [self.prepare(item, shape.item, (*path, index)) for index, item in wanted]
        if isinstance(value, str):
            return Text(self.expand(value, path) if "${" in value else value, path)
        return value

    def expand(self, text: str, path: DataPath) -> str:
        size = len(text)

        def fill(match: re.Match[str]) -> str:
            nonlocal size
            size += len(filled := self.fill(match, path))
            if size > limits.EXPANDED_CHARACTERS:
                message = f"references take this text past {limits.EXPANDED_CHARACTERS:,} characters"
                raise ContentError(Diagnostic("limit", message, self.game.position(path), "use fewer"))
            return filled

        return REFERENCE.sub(fill, text)

    def fill(self, match: re.Match[str], path: DataPath) -> str:
        """What one reference prints."""
        if match[1] is None:
            return "${"
        name, *steps = match[1].split("|")
        shown = match[0] if match[2] else match[0].split()[0]
        is_circular = path in self._expanding or len(self._expanding) > limits.NESTING
        self._expanding.append(path)
        try:
            if not match[2]:
                raise Unprintable("it has no closing brace", "add the `}`, or write `$${` to print `${`")
            if is_circular:
                raise Unprintable("it leads back to itself", "write the value out in one of the places")
            return formatted(self._look_up(name.strip().split(".")), steps, self.game.language)
        except Unprintable as error:
            message = f"`{shown[:80]}` cannot be filled in: {error}"
            position = self.game.position(path, shown)
            raise ContentError(Diagnostic("unresolved-reference", message, position, error.hint)) from None
        except Spoiler:
            message = f"`{shown}` is a secret, and this text is printed for `{self.audience}`"
            hint = "remove the reference, or move the text to an audience that may see it"
            raise ContentError(
                Diagnostic("spoiler", message, self.game.position(path, shown), hint)
            ) from None
        finally:
            self._expanding.pop()

    def lookup(self, name: str) -> object:
        """The value that `${name}` would print, which here may be a whole list or mapping."""
        try:
            return self._look_up(name.strip().split("."))
        except Unprintable as error:
            position = self.position_of(name)
            message = f"`{name[:80]}` cannot be found: {error}"
            raise ContentError(Diagnostic("unresolved-reference", message, position, error.hint)) from None

    def _look_up(self, steps: list[str]) -> object:
        rules = self.documents.get("rules")
        value: Any = {"variant": self.variant}
        if steps[0] != "variant":
            is_rule = isinstance(rules, View) and steps[0] in rules
            if not is_rule and steps[0] in self.computed:
                return step_into({steps[0]: self.computed[steps[0]]}, steps)
            is_data = steps[0] in self.game.entries and steps[0] not in {**self.derived, **self.picked}
            value = rules if is_rule else self.documents if is_data else {**self.derived, **self.picked}
        return step_into(
            value, steps, [*(rules if isinstance(rules, View) else ()), "variant", *self.computed]
        )


def step_into(value: Any, steps: list[str], other_names: Iterable[str] = ()) -> object:
    for depth, step in enumerate(steps):
        if isinstance(value, list):
            value = by_id_or_index(value)
        if isinstance(value, Mapping) and step in value:
            value = value[step]
        else:
            keys = value if isinstance(value, Mapping) else ()
            others = other_names if depth == 0 else []
            place = f"`{'.'.join(steps[:depth])}`" if depth else "rules.yaml"
            raise Unprintable(f"{place} has no `{step[:40]}`", suggest(step, [*others, *keys]))
    return value
