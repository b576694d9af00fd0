"""Templates that mark their own words with their line, and keep the marks of all that they print."""

from collections.abc import Callable
from functools import partial
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.compiler import Frame
from jinja2.runtime import Context, markup_join
from markupsafe import Markup, escape

from tablepack.authoring.preview.tracing.marks import (
    Number,
    TemplateLine,
    Value,
    marked,
    numbered,
    shown,
    unmarked,
)
from tablepack.cache.templates import compiled_templates
from tablepack.render.gettext_functions import gettext_functions
from tablepack.render.renderer import Renderer
from tablepack.render.sandbox import Sandbox

_REWORDING = (
    *("markdown", "inline", "safe", "escape", "e", "string", "trim", "join", "listed"),
    *("upper", "lower", "title", "capital", "capitalize"),
)
_COUNTING = ("signed", "words", "digits", "plural", "abs")
_READING = ("written", "shades", "int", "float", "length", "asset", "one_of", "icon_glyph")
"""These filters and functions take a name or a measure, which a macro may have printed with marks."""
_GETTEXT = ("_", "gettext", "ngettext", "pgettext", "npgettext")


class _Literal(str):
    """A quoted string of a template may be a name, so it keeps its marks aside until it is printed."""

    shown: str


class _MarkingGenerator(Sandbox.code_generator_class):  # type: ignore[misc,valid-type]
    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        parts = [self._through("printed", each, isinstance(each, nodes.TemplateData)) for each in node.nodes]
        super().visit_Output(nodes.Output(parts, lineno=node.lineno), frame)

    def visit_Const(self, node: nodes.Const, frame: Frame) -> None:
        if isinstance(node.value, str) and node.lineno:
            self.visit(self._through("literal", nodes.Const(node.value, lineno=0), line=node.lineno), frame)
        else:
            super().visit_Const(node, frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.visit(nodes.Call(nodes.EnvironmentAttribute("joined"), node.nodes, [], None, None), frame)

    def _through(self, name: str, node: nodes.Expr, *more: object, line: int = 0) -> nodes.Call:
        where = [nodes.Const(each, lineno=0) for each in (self.filename, line or node.lineno, *more)]
        call = nodes.Call(
            nodes.EnvironmentAttribute(name), [node, *where], [], None, None, lineno=node.lineno
        )
        call.environment = self.environment
        return call


class _MarkingSandbox(Sandbox):
    code_generator_class = _MarkingGenerator

    def __init__(self, *settings: Any, **named: Any) -> None:
        super().__init__(*settings, **named)
        self.bytecode_cache = compiled_templates("marking")
        # Each call gets functions of its own, as these remember a phrase whatever line it is on.
        fresh = {name: partial(self._phrase, name) for name in _GETTEXT[1:]}
        self.install_gettext_callables(**fresh, newstyle=True)  # type: ignore[attr-defined]
        for names, around in ((_REWORDING, _rewording), (_COUNTING, _counting), (_READING, _reading)):
            for name in names:
                holder: Any = self.filters if name in self.filters else self.globals
                holder[name] = pass_context(partial(around, holder[name]))

    def call(self, context: Context, callee: Any, /, *values: Any, **named: Any) -> Any:
        if callee in (self.printed, self.literal, self.joined):  # these are no steps of the template's own
            return callee(*values)
        if any(callee is self.globals[name] for name in _GETTEXT):
            counts = {"num": values[-1]} if isinstance(values[-1], Number) else {}
            named = {name: shown(each) for name, each in (counts | named).items()}
        return super().call(context, callee, *values, **named)

    def printed(self, value: Any, file: str, line: int, is_typed: bool) -> str:
        lines = value.split("\n") if is_typed else [escape(shown(value))]
        parts = [marked(each, TemplateLine(file, line + n, is_typed), True) for n, each in enumerate(lines)]
        return Markup("\n").join(parts)

    def literal(self, value: str, file: str, line: int) -> str:
        return _aside(value, marked(value, TemplateLine(file, line)))

    def joined(self, *parts: Any) -> str:
        words = markup_join(map(shown, parts))
        return words if isinstance(words, Markup) else _aside(markup_join(parts), words)

    def _phrase(self, name: str, *values: Any) -> Markup:
        return gettext_functions(self._language)[name](*values)


def _aside(value: str, with_marks: str) -> _Literal:
    literal = _Literal(value)
    literal.shown = with_marks
    return literal


def _rewording(apply: Callable[..., Any], context: Context, value: Any, *more: Any, **named: Any) -> Any:
    value = list(map(shown, value)) if isinstance(value, list | tuple) else shown(value)
    return context.call(apply, value, *more, **named)


def _counting(apply: Callable[..., Any], context: Context, value: Any, *more: Any, **named: Any) -> Any:
    result = context.call(apply, value, *more, **named)
    if not isinstance(value, Number):
        return result
    return (
        marked(result, Value(value.path), True) if isinstance(result, str) else numbered(result, value.path)
    )


def _reading(apply: Callable[..., Any], context: Context, *values: Any, **named: Any) -> Any:
    return context.call(apply, *map(unmarked, values), **named)


class MarkingRenderer(Renderer):
    sandbox_class = _MarkingSandbox
