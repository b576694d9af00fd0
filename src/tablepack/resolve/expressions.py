"""The language of `computed` and `checks`. Jinja only parses it, so no expression reaches Python."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from tablepack import limits
from tablepack.resolve.list_functions import FUNCTIONS, Unworkable, comparable, described, items_of, number
from tablepack.resolve.paths import NotThere, step_into
from tablepack.wording import suggest

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mul": operator.mul,
    "Div": operator.truediv,
    "FloorDiv": operator.floordiv,
    "Mod": operator.mod,
}
_ORDERINGS = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}
SIGNS = {
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "lteq": "<=",
    "gt": ">",
    "gteq": ">=",
    "in": "in",
    "notin": "not in",
}
_LARGEST = 10**15
_COMMON_SLIPS = (
    (r"\$\{", "write the name alone, without `${` and `}`"),
    (r"[“”‘’]", 'use straight quotation marks: "'),
    (r"=>|=<|<>|[≥≤≠×÷−]", "use `>=`, `<=`, `!=`, `*`, `/` and `-`"),
    (r"&&|\|\||!(?!=)", "write `and`, `or` and `not`"),
    (r"^[^(]*(\([^()]*\)[^(]*)*(?<![=!<>])=(?!=)[^)]*$", "write `==` to compare"),
)


Names = Callable[[str, bool], Any]
"""Gives a name's value, and is told whether a field of it is wanted next."""


class Evaluator:
    """Its steps are counted over every expression that it is given, so that no check can hang."""

    def __init__(self) -> None:
        self._steps = 0
        self.comparisons: list[str] = []
        """Those of the latest expression, with the values on both sides."""

    def evaluate(self, source: str, names: Names) -> Any:
        return self.evaluate_parsed(parsed(source), names)

    def evaluate_parsed(self, node: Any, names: Names) -> Any:
        self._names, self.comparisons = names, []
        try:
            return self._value(node)
        except NotThere as error:
            raise Unworkable(str(error), error.hint, error.step) from None

    def _value(self, node: Any, for_field: bool = False) -> Any:
        self._spend(1)
        match kind := type(node).__name__:
            case "Const" if node.value is not None:
                return node.value
            case "Name":
                return self._names(node.name, for_field)
            case "Getattr" | "Getitem":
                holder = self._value(node.node, for_field=kind == "Getattr")
                step = node.attr if kind == "Getattr" else self._value(node.arg)
                return step_into(holder, str(step), described(holder))
            case "List" | "Tuple":
                return [comparable(self._value(item), lists=False) for item in node.items]
            case "And":
                return self._truth(node.left) and self._truth(node.right)
            case "Or":
                return self._truth(node.left) or self._truth(node.right)
            case "Not":
                return not self._truth(node.node)
            case "Neg" | "Pos":
                return number(self._value(node.node)) * (-1 if kind == "Neg" else 1)
            case "CondExpr" if node.expr2:
                return self._value(node.expr1 if self._truth(node.test) else node.expr2)
            case "Compare":
                return self._compare(node)
            case "Call" if type(node.node).__name__ == "Name" and not (node.dyn_args or node.dyn_kwargs):
                return self._call(node)
            case _ if kind in _ARITHMETIC:
                return _calculated(
                    _ARITHMETIC[kind], number(self._value(node.left)), number(self._value(node.right))
                )
        hint = "use + - * / // %, comparisons, `and`, `or`, `not`, `a if b else c`, and " + ", ".join(
            FUNCTIONS
        )
        raise Unworkable("part of this is not in the language of expressions", hint)

    def _truth(self, node: Any) -> bool:
        return truth(self._value(node))

    def _compare(self, node: Any) -> bool:
        left, all_hold = self._value(node.expr), True
        shown = described(left)
        for operand in node.ops:
            right = self._value(operand.expr)
            shown += f" {SIGNS[operand.op]} {described(right)}"
            self._spend(sum(len(each) for each in (left, right) if isinstance(each, list)))
            all_hold, left = all_hold and holds(left, operand.op, right), right
        self.comparisons.append(shown)
        return all_hold

    def _call(self, node: Any) -> Any:
        if (name := node.node.name) not in FUNCTIONS:
            raise Unworkable(f"there is no function `{name}`", suggest(name, FUNCTIONS), name)
        values = [self._value(each) for each in node.args]
        wanted = {each.key: self._value(each.value) for each in node.kwargs}
        self._spend(sum(len(each) for each in values if isinstance(each, list | Mapping)) * (1 + len(wanted)))
        return FUNCTIONS[name].call(values, wanted)

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > limits.EXPRESSION_STEPS:
            message = (
                f"over all its items and variants, this takes more than {limits.EXPRESSION_STEPS:,} steps"
            )
            raise Unworkable(message, "work out the part that repeats under `computed`", code="limit")


def truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise Unworkable(
            f"{described(value)} is neither true nor false", "compare it with something, using `==` or `>`"
        )
    return value


@lru_cache(maxsize=1024)
def parsed(source: str) -> Any:
    from jinja2 import Environment, TemplateSyntaxError

    if len(source) > limits.EXPRESSION_CHARACTERS:
        message = f"this is past the limit of {limits.EXPRESSION_CHARACTERS} characters"
        raise Unworkable(message, "name its parts under `computed`", code="limit")
    try:
        [output] = Environment().parse("{{ " + source + " }}").body
        [expression] = output.nodes  # type: ignore[attr-defined]
    except (TemplateSyntaxError, RecursionError, ValueError, AttributeError):
        hints = (hint for pattern, hint in _COMMON_SLIPS if re.search(pattern, source))
        raise Unworkable(
            "this cannot be read as an expression",
            next(hints, "close every bracket and quote, and finish every sum"),
        ) from None
    return expression


def holds(left: Any, sign: str, right: Any) -> bool:
    if sign in _ORDERINGS:
        return bool(_ORDERINGS[sign](number(left), number(right)))
    if sign in ("eq", "ne"):
        return bool(comparable(left) == comparable(right)) == (sign == "eq")
    if isinstance(right, Mapping | str):
        return (str(left) in right) == (sign == "in")
    members: Sequence[Any] = items_of(right)
    return (comparable(left) in map(comparable, members)) == (sign == "in")


def _calculated(how: Callable[[Any, Any], Any], left: float, right: float) -> float:
    try:
        result = how(left, right)
    except (ZeroDivisionError, OverflowError):
        raise Unworkable("this divides by zero", "guard it with `if`") from None
    if not abs(result) < _LARGEST:
        raise Unworkable("this comes to a number too large to print", "check the arithmetic")
    return number(round(result, 9))
