"""`only` on a list whose schema does not provide for it."""

from dataclasses import replace
from typing import Any

from tablepack.diagnostics import Diagnostic
from tablepack.model.document import Document
from tablepack.model.shape import Shape
from tablepack.model.variants import Limited


def with_limited_texts(document: Document) -> Document:
    """Where a list holds texts, `{text: ..., only: ...}` is one of them."""
    has_any = any("only" in path for path in document.keys)
    return replace(document, data=_limited(document.data, document.shape)) if has_any else document


def allowing_only(misfits: list[Diagnostic], document: Document, has_extension: bool) -> list[Diagnostic]:
    """On any record of any list, unless checks in Python would then prove things of what is not printed."""
    places = {
        document.key_position(path[:-1])
        for path in (document.keys if misfits else ())
        if path[-2:-1] == ("only",) and any(isinstance(step, int) for step in path[-3:-2])
    }
    others = [each for each in misfits if each.code != "unknown-key" or each.position not in places]
    hint = "this game's own checks need this list to be the same in every variant: remove `only`"
    return others + [replace(each, hint=hint) for each in misfits if has_extension and each not in others]


def _limited(value: Any, shape: Shape) -> Any:
    if isinstance(value, dict):
        return {key: _limited(child, shape.child(key)) for key, child in value.items()}
    if not isinstance(value, list):
        return value
    item = shape.item
    holds_texts = item.types == {"string"} if item.types else any(isinstance(each, str) for each in value)
    holds_words = holds_texts and not item.choices and not item.all("pattern")
    return [
        Limited(each["text"], each["only"]) if holds_words and _is_limited(each) else _limited(each, item)
        for each in value
    ]


def _is_limited(item: object) -> bool:
    kinds = {key: type(value) for key, value in item.items()} if isinstance(item, dict) else None
    return kinds == {"text": str, "only": dict}
