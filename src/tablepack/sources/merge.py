"""Making one document of several. Every value keeps the position that it had."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from tablepack.diagnostics import Diagnostic, Position
from tablepack.extension import DataPath
from tablepack.model.document import Document, descendants
from tablepack.model.shape import Shape
from tablepack.wording import listed, suggest


def gathered(parts: Mapping[str, Document], position: Position) -> Document:
    """Each under its own name."""
    return Document(
        {name: part.data for name, part in parts.items()},
        {(): position}
        | {(name, *path): at for name, part in parts.items() for path, at in part.values.items()},
        {(name, *path): at for name, part in parts.items() for path, at in part.keys.items()},
        {file: text for part in parts.values() for file, text in part.texts.items()},
    )


def is_removal(value: object) -> bool:
    return isinstance(value, dict) and str(value.get("remove")).lower() in ("true", "yes")


def merged(parent: Document, child: Document) -> tuple[Document, list[Diagnostic]]:
    """Mappings merge by key, and lists of items that all have an `id` by that. Anything else is replaced."""
    values: dict[DataPath, Position] = {}
    keys: dict[DataPath, Position] = {}
    faults: list[Diagnostic] = []

    def stale(path: DataPath, name: object, known: Iterable[object], problem: str) -> None:
        message = f"the parent game has no `{name}` here, {problem}"
        faults.append(Diagnostic("stale-override", message, child.key_position(path), suggest(name, known)))

    def copied(value: Any, origin: Document, at: DataPath, to: DataPath) -> Any:
        for inner, _ in descendants(value):
            values[*to, *inner] = origin.position((*at, *inner))
            keys[*to, *inner] = origin.key_position((*at, *inner))
        return value

    def merge(old: Any, new: Any, above: DataPath, own: DataPath, to: DataPath, shape: Shape) -> Any:
        if isinstance(old, dict) and isinstance(new, dict):
            result: Any = {}
            for key in old | new:
                if key not in new:
                    result[key] = copied(old[key], parent, (*above, key), (*to, key))
                elif is_removal(new[key]):
                    if key not in old:
                        stale((*own, key), key, old, "so it cannot be removed")
                elif key in old:
                    result[key] = merge(
                        old[key], new[key], (*above, key), (*own, key), (*to, key), shape.child(key)
                    )
                else:
                    if not shape.fields and get_close_matches(key, old.keys() - new.keys(), cutoff=0.8):
                        stale((*own, key), key, old, "though it has a name very like it")
                    result[key] = copied(new[key], child, (*own, key), (*to, key))
        elif _has_ids(old) and (_has_ids(new) or (_are_mappings(new) and "id" in shape.item.required)):
            result, ids = [], [str(item["id"]) for item in old]
            changes = {str(item.get("id")): index for index, item in enumerate(new)}
            for index, item in enumerate(old):
                there, change = (*to, len(result)), changes.get(ids[index])
                if change is None:
                    result.append(copied(item, parent, (*above, index), there))
                elif not is_removal(new[change]):
                    result.append(
                        merge(item, new[change], (*above, index), (*own, change), there, shape.item)
                    )
            needed = set.intersection(*map(set, old), *filter(None, [shape.item.required]))
            for index, item in enumerate(new):
                name, here = str(item.get("id")), (*own, index)
                if "id" not in item:
                    message, hint = "this item has no `id`", "give that of the item to change, or a new one"
                    faults.append(Diagnostic("missing-key", message, child.position(here), hint))
                elif name in ids:
                    if changes[name] != index:
                        message, hint = f"`{name}` is changed again further down", "join the two items"
                        faults.append(Diagnostic("duplicate-id", message, child.position(here), hint))
                elif is_removal(item):
                    stale(here, name, ids, "so it cannot be removed")
                elif lacking := needed - set(item):
                    stale(here, name, ids, f"and a new item needs {quoted(lacking)}")
                else:
                    result.append(copied(item, child, here, (*to, len(result))))
        else:
            return copied(new, child, own, to)
        # A fault in a merged list or mapping is reported in the child's file, since the parent alone passes.
        values[to], keys[to] = child.position(own), child.key_position(own)
        return result

    data = merge(parent.data, child.data, (), (), (), child.shape)
    return Document(data, values, keys, {**parent.texts, **child.texts}, child.shape), faults


def quoted(keys: Iterable[str]) -> str:
    return listed(f"`{key}`" for key in sorted(keys))


def _are_mappings(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def _has_ids(value: Any) -> bool:
    return _are_mappings(value) and all("id" in each for each in value)
