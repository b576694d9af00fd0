"""The fewest lines of YAML with which an edition takes over one inherited value, and where they go."""

import math
from textwrap import indent
from typing import Any

import yaml

from tablepack.diagnostics import Position
from tablepack.extension import DataPath
from tablepack.model.game import Game
from tablepack.model.variants import Limited
from tablepack.sources.syntax import compose

_LONG = 60


def least_change(game: Game, path: DataPath) -> tuple[Any, bool]:
    """Give data that merges into this value, and say whether into no other.

    A list whose items have no ids can only be replaced whole.
    """
    document, path, entry = game.documents[str(path[0])], path[1:], game.config.data.get(str(path[0]))

    def typed(value: Any, at: DataPath) -> Any:
        """Leave out the defaults that were filled in."""
        if isinstance(value, dict):
            return {k: typed(each, (*at, k)) for k, each in value.items() if (*at, k) in document.values}
        if isinstance(value, list):
            return [typed(each, (*at, index)) for index, each in enumerate(value)]
        return {"text": str(value), "only": value.only} if isinstance(value, Limited) else value

    def least(value: Any, depth: int) -> tuple[Any, bool]:
        if depth == len(path) or not (isinstance(value, dict) or all(map(_has_id, value))):
            return typed(value, path[:depth]), depth == len(path)
        inner, is_exact = least(value[step := path[depth]], depth + 1)
        if isinstance(value, dict):  # a step may be some kind of string that YAML cannot write
            return {key: inner for key in value if key == step}, is_exact
        return [{"id": value[step]["id"]} | inner], is_exact

    return least(document.data[path[0]], 1) if entry and entry.folder else least(document.data, 0)


def _has_id(item: object) -> bool:
    return isinstance(item, dict) and "id" in item


def insertion(change: Any, text: str, file: str) -> tuple[Position, str]:
    """Give a place in a file and the text to paste there. It repeats no key or item that the file has."""
    *above, last = text.split("\n")
    at_the_end, gap = Position(file, len(above) + 1, len(last) + 1), "\n" * bool(last)
    if all(line.lstrip()[:1] in ("", "#") for line in (*above, last)):
        return at_the_end, gap + _dumped(change)
    node = compose(text, file)
    while inner := _shared(node, change):
        node, change = inner
    start, end = node.start_mark, node.end_mark
    if getattr(node, "flow_style", False):
        return Position(file, start.line + 1, start.column + 2), f"{_dumped(change, True).strip()[1:-1]}, "
    lines = indent(_dumped(change), " " * start.column)
    is_last = (end.line, end.column) >= (len(above), len(last))
    return (at_the_end, gap + lines) if is_last else (Position(file, end.line + 1), lines)


def _shared(node: yaml.Node, change: Any) -> tuple[yaml.Node, Any] | None:
    """Step into the key or the item that both the file and the change have."""
    if isinstance(node, yaml.MappingNode) and isinstance(change, dict):
        return next(((each, change[key.value]) for key, each in node.value if key.value in change), None)
    for item in node.value if isinstance(node, yaml.SequenceNode) and "id" in change[0] else ():
        if any((key.value, each.value) == ("id", str(change[0]["id"])) for key, each in item.value):
            return item, {key: each for key, each in change[0].items() if key != "id"}
    return None


class _Dumper(yaml.SafeDumper):
    """This indents a list under its key, and sets a long text as a block, which needs no quotes."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        block = "|" if "\n" in value.rstrip() else ">" if len(value) > _LONG else None
        return super().represent_scalar(tag, value, block or style)


def _dumped(data: Any, is_flow: bool = False) -> str:
    width = math.inf if is_flow else 90
    return yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=width, default_flow_style=is_flow
    )
