"""Expressions over tracks, once they are parsed and everything constant in them is worked out.

A tree is a whole number, true or false, or a tuple of an operator and its operands. `("track", 2)` reads the
third track. `("nth", ("track", 2), (5, 0, 1), 1)` looks its value up in a table that starts at 1.
A level counts from 0.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any

Tree = Any
Values = Sequence[int]

OPERATORS: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "and": lambda left, right: left and right,
    "or": lambda left, right: left or right,
    "not": operator.not_,
    "min": min,
    "max": max,
    "abs": abs,
    "if": lambda condition, yes, no: yes if condition else no,
}


def value_of(tree: Tree, values: Values) -> int:
    if type(tree) is not tuple:
        return tree  # type: ignore[no-any-return]
    if tree[0] == "track":
        return values[tree[1]]
    if tree[0] == "nth":
        return tree[2][value_of(tree[1], values) - tree[3]]  # type: ignore[no-any-return]
    return OPERATORS[tree[0]](*[value_of(operand, values) for operand in tree[1:]])


def operands(tree: Tree) -> Sequence[Tree]:
    if type(tree) is not tuple or tree[0] == "track":
        return ()
    return tree[1:2] if tree[0] == "nth" else tree[1:]


def tracks_in(*trees: Tree) -> set[int]:
    found = {tree[1] for tree in trees if type(tree) is tuple and tree[0] == "track"}
    return found.union(*(tracks_in(*operands(tree)) for tree in trees if operands(tree)))


def parts_reading_only(tracks: set[int], tree: Tree) -> Iterator[Tree]:
    """Yield the largest parts of a tree that read these tracks and no others."""
    if read := tracks_in(tree):
        if read <= tracks:
            yield tree
        else:
            for operand in operands(tree):
                yield from parts_reading_only(tracks, operand)
