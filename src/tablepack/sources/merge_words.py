"""What an edition's value asks of a merge: to remove, to replace, or to change its parent's items."""

from typing import Any

from tablepack.model.shape import Shape

Record = dict[str, Any]


def is_removal(value: object) -> bool:
    return _says(value, "remove")


def is_replacement(value: Any) -> bool:
    """Whether a list starts with `- replace: true`."""
    return isinstance(value, list) and bool(value) and _says(value[0], "replace") and len(value[0]) == 1


def changes_items(old: Any, new: Any, shape: Shape) -> bool:
    """Whether a list speaks of its parent's items. One that does not takes the place of the parent's."""
    if not (_are_mappings(old) and _are_mappings(new)):
        return False
    if any(map(is_removal, new)) or "id" in shape.item.required:
        return True
    if not (any(map(id_of, old)) and any(map(id_of, new))):
        return False
    return all(map(id_of, new)) or not _restates(old, new)


def _restates(old: list[Record], new: list[Record]) -> bool:
    """Whether the new list is the old one written out again, so that no item and no key would be lost."""
    keys = {id_of(item): set(item) for item in new}
    return len(new) >= len(old) and all(
        set(item) <= keys.get(id_of(item), set()) for item in old if id_of(item)
    )


def _are_mappings(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def id_of(item: Record) -> str | None:
    return str(item["id"]) if "id" in item else None


def _says(value: object, word: str) -> bool:
    return isinstance(value, dict) and str(value.get(word)).lower() in ("true", "yes")
