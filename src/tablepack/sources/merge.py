"""Making one document of several. Every value keeps the position that it had."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from tablepack.diagnostics import Diagnostic, Position
from tablepack.extension import DataPath
from tablepack.model.document import Document, descendants
from tablepack.model.shape import Shape
from tablepack.sources.merge_words import Record, changes_items, id_of, is_removal, is_replacement
from tablepack.wording import listed, suggest


def gathered(parts: Mapping[str, Document], position: Position) -> Document:
    """Put each document under its own name."""
    return Document(
        {name: part.data for name, part in parts.items()},
        {(): position}
        | {(name, *path): at for name, part in parts.items() for path, at in part.values.items()},
        {(name, *path): at for name, part in parts.items() for path, at in part.keys.items()},
        {file: text for part in parts.values() for file, text in part.texts.items()},
    )


def merged(parent: Document, child: Document) -> tuple[Document, list[Diagnostic]]:
    """Mappings merge by key, and lists by their items' `id`. Anything else is replaced."""
    merge = _Merge(parent, child)
    data = merge.value(parent.data, child.data, _Place((), (), ()), child.shape)
    texts = {**parent.texts, **child.texts}
    return Document(data, merge.values, merge.keys, texts, child.shape), merge.faults


class _Place(NamedTuple):
    """One value's path in the parent, in the child, and in the result."""

    old: DataPath
    new: DataPath
    to: DataPath

    def down(self, old: str | int, new: str | int, to: str | int) -> "_Place":
        return _Place((*self.old, old), (*self.new, new), (*self.to, to))


class _Merge:
    def __init__(self, parent: Document, child: Document) -> None:
        self._parent, self._child = parent, child
        self.values: dict[DataPath, Position] = {}
        self.keys: dict[DataPath, Position] = {}
        self.faults: list[Diagnostic] = []

    def value(self, old: Any, new: Any, at: _Place, shape: Shape) -> Any:
        result: Any
        if isinstance(old, dict) and isinstance(new, dict):
            result = self._mapping(old, new, at, shape)
        elif is_replacement(new):
            result = [self._own(item, at.down(0, n + 1, n)) for n, item in enumerate(new[1:])]
        elif changes_items(old, new, shape):
            result = self._items(old, new, at, shape.item)
        else:
            return self._own(new, at)
        # A fault in a merged list or mapping is reported in the child's file, since the parent alone passes.
        self.values[at.to], self.keys[at.to] = self._child.position(at.new), self._child.key_position(at.new)
        return result

    def _mapping(self, old: Record, new: Record, at: _Place, shape: Shape) -> Record:
        result = {}
        for key in old | new:
            here = at.down(key, key, key)
            if key not in new:
                result[key] = self._copied(old[key], self._parent, here.old, here.to)
            elif is_removal(new[key]):
                if key not in old:
                    self._stale(here, key, old, "so it cannot be removed")
            elif self._is_null(new[key], here.new) and "null" not in shape.child(key).types:
                hint = f'to drop it, write `{key}: {{remove: true}}`; to print the word, put it in "quotes"'
                self._report("bad-value", f"`{new[key]}` does not take `{key}` away", here, hint)
                result |= {key: self._copied(old[key], self._parent, here.old, here.to)} if key in old else {}
            elif key in old:
                result[key] = self.value(old[key], new[key], here, shape.child(key))
            else:
                if not shape.fields and get_close_matches(key, old.keys() - new.keys(), cutoff=0.8):
                    self._stale(here, key, old, "though it has a name very like it")
                result[key] = self._own(new[key], here)
        return result

    def _items(self, old: list[Record], new: list[Record], at: _Place, shape: Shape) -> list[Any]:
        result: list[Any] = []
        changes = {id_of(item): index for index, item in enumerate(new) if "id" in item}
        for index, item in enumerate(old):
            change = changes.get(id_of(item))
            here = at.down(index, change or 0, len(result))
            if change is None:
                result.append(self._copied(item, self._parent, here.old, here.to))
            elif not is_removal(new[change]):
                result.append(self.value(item, new[change], here, shape))
        ids = list(filter(None, map(id_of, old)))
        needed = set.intersection(*map(set, old), *filter(None, [shape.required]))
        for index, item in enumerate(new):
            name, here = id_of(item), at.down(0, index, len(result))
            if name is None:
                hint = "give that of the item to change, or a new one, or put `- replace: true` first"
                self._report("missing-key", "this item has no `id`", here, hint)
            elif name in ids:
                if changes[name] != index:
                    self._report("duplicate-id", f"`{name}` is changed again further down", here, "join them")
            elif is_removal(item):
                self._stale(here, name, ids, "so it cannot be removed")
            elif lacking := needed - set(item):
                self._stale(here, name, ids, f"and a new item needs {quoted(lacking)}")
            else:
                result.append(self._own(item, here))
        return result

    def _own(self, value: Any, at: _Place) -> Any:
        return self._copied(value, self._child, at.new, at.to)

    def _copied(self, value: Any, origin: Document, at: DataPath, to: DataPath) -> Any:
        for inner, _ in descendants(value):
            self.values[*to, *inner] = origin.position((*at, *inner))
            self.keys[*to, *inner] = origin.key_position((*at, *inner))
        return value

    def _is_null(self, value: object, path: DataPath) -> bool:
        """Whether YAML's word for nothing was typed here without quotes. It would be read as text."""
        if value not in ("null", "Null", "NULL", "~"):
            return False
        at = self._child.position(path)
        lines = self._child.texts.get(at.file, "").split("\n") if at.file.lower().endswith("ml") else []
        return any(line.startswith(str(value), at.column - 1) for line in lines[at.line - 1 : at.line])

    def _report(self, code: str, message: str, at: _Place, hint: str) -> None:
        self.faults.append(Diagnostic(code, message, self._child.position(at.new), hint))

    def _stale(self, at: _Place, name: str, known: Iterable[str], problem: str) -> None:
        message, position = (
            f"the parent game has no `{name}` here, {problem}",
            self._child.key_position(at.new),
        )
        self.faults.append(Diagnostic("stale-override", message, position, suggest(name, known)))


def quoted(keys: Iterable[str]) -> str:
    return listed(f"`{key}`" for key in sorted(keys))
