"""A template looks up meaning in a designer's words as they were written, whatever language they print in.

So `card.kind == "event"`, `icons[card.kind]` and `class="{{ card.kind }}"` all hold in a translation.
"""

import re
from collections.abc import Callable
from typing import Any

from jinja2 import nodes
from jinja2.compiler import Frame
from jinja2.visitor import NodeTransformer

from tablepack.model.document import Text
from tablepack.render.steps import CountingEnvironment, CountingLoops

NAME_ATTRIBUTES = "class|id|name|for|href|src|style|fill|stroke"
_IN_NAME_ATTRIBUTE = re.compile(rf"""\s(?:{NAME_ATTRIBUTES})=(?:"[^"]*|'[^']*)\Z""")
_MATCHING = ("eq", "ne", "in", "notin")
_MATCHING_METHODS = ("startswith", "endswith", "index", "count")
_MATCHING_TESTS = ("eq", "equalto", "==", "ne", "!=", "in")
_TIDYING_FILTERS = ("default", "d", "first", "last", "join", "replace", "string", "trim")


def written(value: Any) -> Any:
    """Give a text, or each in a list, as it was before translation."""
    if isinstance(value, Text):
        return value.written
    if type(value) in (list, tuple):
        return type(value)(each.written if isinstance(each, Text) else each for each in value)
    return _written_keys(value)


def _written_keys(value: Any) -> Any:
    return {written(key): each for key, each in value.items()} if type(value) is dict else value


class _Lookups(NodeTransformer):
    """This finds each place in a template where words are matched or used as a name."""

    def __init__(self) -> None:
        self._open_attribute = ""

    def visit_Output(self, node: nodes.Output) -> nodes.Node:
        for index, part in enumerate(node.nodes):
            if isinstance(part, nodes.TemplateData):
                found = _IN_NAME_ATTRIBUTE.search(self._open_attribute + part.data)
                self._open_attribute = found[0] if found else ""
            else:
                node.nodes[index] = (
                    _as_written(self.visit(part)) if self._open_attribute else self.visit(part)
                )
        return node

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        self.generic_visit(node)
        if all(operand.op in _MATCHING for operand in node.ops):
            for side in (node, *node.ops):
                side.expr = _as_written(side.expr)  # type: ignore[attr-defined]
        return node

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        self.generic_visit(node)
        if not isinstance(node.arg, nodes.Const | nodes.Slice):
            node.node, node.arg = _through("written_keys", node.node), _as_written(node.arg)
        return node

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        self.generic_visit(node)
        if isinstance(method := node.node, nodes.Getattr) and node.args:
            if method.attr == "get" and not isinstance(node.args[0], nodes.Const):
                method.node, node.args[0] = _through("written_keys", method.node), _as_written(node.args[0])
            elif method.attr in _MATCHING_METHODS:
                method.node, node.args[0] = _as_written(method.node), _as_written(node.args[0])
        return node


def _as_written(node: Any) -> Any:
    """Rewrite an expression to use the written words. Whatever measures a text still gets the printed one."""
    if isinstance(node, nodes.Concat):
        node.nodes = list(map(_as_written, node.nodes))
    elif isinstance(node, nodes.Add | nodes.Or):
        node.left, node.right = _as_written(node.left), _as_written(node.right)
    elif isinstance(node, nodes.CondExpr):
        node.expr1, node.expr2 = _as_written(node.expr1), node.expr2 and _as_written(node.expr2)
    elif isinstance(node, nodes.Filter) and node.name in ("lower", "upper"):
        # A name changes case alike in every language, as Python's methods do it.
        method = nodes.Getattr(_through("string", _as_written(node.node)), node.name, "load")
        return nodes.Call(method, [], [], None, None).set_lineno(node.lineno)
    elif isinstance(node, nodes.Filter) and node.name in _TIDYING_FILTERS:
        node.node = _as_written(node.node)
    elif not isinstance(node, nodes.Const):
        return _through("written", node)
    return node


def _through(name: str, node: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


class _Generator(CountingLoops):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(_Lookups().visit(node).set_environment(self.environment), frame)


class AsWrittenEnvironment(CountingEnvironment):
    code_generator_class = _Generator

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.filters.update(written=written, written_keys=_written_keys)
        self.tests.update({name: _on_written(self.tests[name]) for name in _MATCHING_TESTS})


def _on_written(test: Any) -> Callable[[Any, Any], Any]:
    return lambda one, other: test(written(one), written(other))
