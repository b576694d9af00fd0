"""Texts and lists that are typed in place, or taken `from` elsewhere in the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.extension import DataPath
from tablepack.layouts.fields import Fields, as_name
from tablepack.layouts.layout import Brief
from tablepack.resolve.paths import NotThere
from tablepack.resolve.view import path_of


@dataclass(frozen=True)
class Item:
    mark: str
    """Its number, or its key if the list is a mapping."""
    title: str = ""
    text: str = ""
    icon: str = ""
    id: str = ""
    moment: str = ""
    path: DataPath = ()


@dataclass(frozen=True)
class Borrower:
    """Reads the keys of one record. A path that starts with `item` reads `item`, which is one of `among`."""

    brief: Brief
    record: Fields
    item: Any = None
    among: Sequence[Any] = ()

    def text(self, key: str) -> str:
        value = self.value(key)
        if isinstance(value, Mapping | list):
            message, hint = f"`{key}` should be text, and this is a list of things", "name one field of it"
            raise ContentError(Diagnostic("wrong-type", message, self.record.position(key), hint))
        return "" if value is None else value if isinstance(value, str) else str(value)

    def items(self, key: str) -> list[Item]:
        found = self.value(key)
        how = self.record.part(key) if isinstance(self.record.get(key), Mapping) else self.brief.fields({})
        items = items_of(found)
        # The cards of a story that branches go by their printed numbers.
        numbers = [self.brief.playing.number_at(path_of(each)) or n for n, each in enumerate(items, 1)]
        marks = found if isinstance(found, Mapping) else map(str, numbers)
        return [self._item(each, mark, how) for each, mark in zip(items, marks, strict=True)]

    def value(self, key: str) -> Any:
        """Give None for what is `optional` and absent, or a field that this item lacks and another has."""
        if not isinstance(self.record.get(key), Mapping):
            return self.record.get(key)
        path, scope = self.record.part(key).name("from"), self.brief.scope
        if self.record.part(key).get("optional"):
            try:
                return scope.find(path, {"item": self.item}, scope.rules)
            except NotThere:
                return None
        if self.item is None or path.partition(".")[0] != "item":
            return scope.lookup(path)
        try:
            return scope.find(path, {"item": self.item})
        except NotThere:
            scope.lookup(path, item=list(self.among))
            return None

    def _item(self, value: Any, mark: str, how: Fields) -> Item:
        record = self.brief.fields(value if isinstance(value, Mapping) else {})
        if "label" in how:
            title, text = f"{how.text('label')} {mark}", ""
            if "title" in how:
                name = record.need(how.name("title"))
                title = self.brief.language.say("%(label)s: %(title)s", label=title, title=name)
        elif not isinstance(value, Mapping):
            title, text = "", self.brief.fields({"text": value}).text("text")
        elif "title" in how or "text" in how:
            title, text = (record.need(how.name(key)) if key in how else "" for key in ("title", "text"))
        else:
            title, text = record.text("title"), record.text("text")
        names = (record.name("icon", how.name("icon")), record.name("id"), as_name(record.get("moment", "")))
        return Item(mark, title, text, *names, path_of(value))


def items_of(value: Any) -> list[Any]:
    """List a list's items, a mapping's values, or a lone value."""
    if isinstance(value, Mapping):
        return list(value.values())
    return value if isinstance(value, list) else [] if value is None else [value]
