"""The one resolver of names, for `${...}`, expressions, `each` and `from`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, reduce
from operator import getitem
from typing import Any, TypeVar

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import DataPath, Variant
from tablepack.locale.formatters import Unprintable, formatted
from tablepack.model.config import ComponentEntry, Entry
from tablepack.model.document import Text
from tablepack.model.game import Game
from tablepack.model.shape import Shape
from tablepack.model.variants import admits, applying
from tablepack.resolve.paths import NotThere, follow
from tablepack.resolve.view import Spoiler, View, path_of
from tablepack.wording import written

REFERENCE = re.compile(r"\$\$\{|\$\{([^{}]*)(\}?)")
_Entry = TypeVar("_Entry", bound=Entry)


class Scope:
    """One audience's view of one variant."""

    def __init__(
        self, game: Game, variant: Variant, audience: str, opened: set[DataPath] | None = None
    ) -> None:
        self.game, self.variant, self.audience = game, variant, audience
        self.opened = set() if opened is None else opened
        """The first two steps of each path that has been read, such as a folder and a file in it."""
        self.computed: Mapping[str, Any] = {}
        self.decks: Mapping[str, Any] = {}
        self.written = self
        """The same view before translation. The resolved game sets this, `computed` and `decks`."""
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
        self.names = {}  # the extension may read a text with a reference in it, which must not lead back here
        try:
            return self._with_context()
        finally:
            del self.names

    def _with_context(self) -> dict[str, Any]:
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

    def printed_entries(self) -> list[ComponentEntry]:
        """List the components that `only` admits, less those whose optional source this variant lacks."""
        entries = self.applying(self.game.config.components)
        return [each for each in entries if not each.is_optional or self._has(each.source_from or "")]

    def source_of(self, component: DataPath) -> Any:
        """Give a component's source, which is a file or a part of one, or else None."""
        if key := self.game.sources.get(component):
            return self.documents[key]
        entry = next((each for each in self.game.config.components if each.path == component), None)
        return self._found(entry.source_from) if entry and entry.source_from else None

    def _has(self, path: str) -> bool:
        private = Scope(self.game, self.variant, "facilitator", self.opened)
        private.names = {}  # only a data file can be a source, so the extension need not be asked
        try:
            private.find(path)
        except NotThere:
            return False
        return True

    def text(self, typed: Text | None) -> str:
        """A text of game.yaml with its references filled in; empty if it was left out."""
        return "" if typed is None else self._filled(typed, typed.written, typed.path)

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
            wanted = applying(value, self.variant).items()
            return [self.prepare(item, shape.item, (*path, index)) for index, item in wanted]
        if isinstance(value, str):
            return self._filled(value, self.game.as_written(path, value), path)
        return value

    def at(self, path: DataPath) -> Any:
        """Prepare the value at a path that this audience has already reached in another language."""
        document = self.game.documents[str(path[0])]
        return self.prepare(
            reduce(getitem, path[1:], document.data), document.shape.along(path[1:])[-1], path
        )

    def _filled(self, text: str, before: str, path: DataPath) -> Text:
        if "${" not in text:
            return Text(text, path, before)
        filled = self.expand(text, path)
        return Text(filled, path, filled if self.written is self else self.written.expand(before, path))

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
            return formatted(self.find(name, self.rules), steps, self.game.language)
        except (Unprintable, NotThere) as error:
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

    def lookup(self, path: str, **own: Any) -> Any:
        """Give the value that `${path}` would print, which here may be a whole list or mapping."""
        return self._found(path, own, self.rules)

    def _found(self, path: str, *preferred: Mapping[str, Any]) -> Any:
        try:
            return self.find(path, *preferred)
        except NotThere as error:
            message, position = f"`{path[:80]}` cannot be found: {error}", self.position_of(path)
            raise ContentError(Diagnostic("unresolved-reference", message, position, error.hint)) from None

    def find(self, path: str, *preferred: Mapping[str, Any]) -> Any:
        name, *steps = written(path).strip().split(".")
        return follow(self.named(name, *preferred), steps, name)

    def named(self, name: str, *preferred: Mapping[str, Any]) -> Any:
        """Every use has every name. `preferred` settles which is meant where two things share one."""
        for holder in self._holders(name, preferred):
            if name in holder:
                return holder[name]
        known = dict.fromkeys(each for holder in self._holders(name, preferred) for each in holder)
        raise NotThere(f"there is no `{name[:40]}`", name, [*known, *self.game.entries])

    @property
    def rules(self) -> Mapping[str, Any]:
        rules = self.documents.get("rules")
        return rules if isinstance(rules, View) else {}

    def _holders(self, name: str, preferred: Iterable[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
        """Yield them one by one, since the later ones are slow to make."""
        yield {"variant": self.variant}
        yield from preferred
        yield self.computed
        yield self.picked
        yield self.derived
        yield self.documents if name in self.game.entries else {}
        yield self.rules
        yield self.decks
        yield {"game": {"title": self.text(self.game.config.title)}} if name == "game" else {}
        yield {key: value for key, value in self.names.items() if key != "lookup"}
