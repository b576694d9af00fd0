"""Counting a template's work, so that a runaway loop or macro is an error and not a hang."""

from collections.abc import Iterable
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from tablepack import limits


class TooManySteps(Exception):
    pass


class CountingLoops(CodeGenerator):
    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = nodes.Call(nodes.EnvironmentAttribute("counted"), [node.iter], [], None, None)
        super().visit_For(node, frame)


class CountingEnvironment(SandboxedEnvironment):
    """Steps are counted rather than timed, so a template passes or fails alike on every machine."""

    code_generator_class = CountingLoops
    steps = 0

    def call(self, context: Context, callee: Any, /, *values: Any, **named: Any) -> Any:
        self._count(1)
        return super().call(context, callee, *values, **named)

    def counted(self, items: Iterable[Any]) -> list[Any]:
        turns = list(items)
        self._count(len(turns))
        return turns

    def _count(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.TEMPLATE_STEPS:
            raise TooManySteps
