"""Turning an expression of a step into a tree over the tracks. All else in it is worked out at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

from tablepack.model.document import Text
from tablepack.play.steps import Track
from tablepack.play.trees import OPERATORS, Tree
from tablepack.resolve.computed import names_in, reported_at
from tablepack.resolve.expressions import SIGNS, Evaluator, holds, parsed, truth
from tablepack.resolve.list_functions import Unworkable, described, number
from tablepack.resolve.paths import NotThere, step_into
from tablepack.resolve.playing.tracks import TRUTHS, level_of
from tablepack.resolve.scope import Scope
from tablepack.wording import suggest

_ARITHMETIC = {"Add": "+", "Sub": "-", "Mul": "*", "FloorDiv": "//", "Mod": "%"}


@dataclass(frozen=True)
class _Varying:
    """A part that depends on the tracks."""

    tree: Tree
    is_truth: bool = False
    track: Track | None = None
    """It is set if the part is just a track with levels."""


@dataclass(frozen=True)
class _Picked:
    """A field of whichever record a track's level stands for."""

    place: int
    values: Sequence[Any]


class TrackExpressions:
    def __init__(self, scope: Scope, tracks: Sequence[Track], **own: Any) -> None:
        self._scope, self.tracks, self._names = scope, tracks, names_in(scope, own)
        self._amounts: dict[str, Tree] = {}
        self.places = {
            name: at for at, each in enumerate(tracks) for name in (each.id, each.id.replace("-", "_"))
        }

    def condition(self, source: Text) -> Tree:
        with reported_at(self._scope, source):
            return self._truth(self._part(self._parsed(source)))

    def amount(self, source: Text) -> Tree:
        if source.written not in self._amounts:
            with reported_at(self._scope, source):
                self._amounts[source.written] = self._number(self._part(self._parsed(source)))
        return self._amounts[source.written]

    def value_for(self, track: Track, source: Text) -> Tree:
        """Read what a track is set to. A level's name needs no quotes, even if it has spaces in it."""
        if (level := level_of(track, source)) is not None:
            return level
        if track.kind == "box" and source.written.casefold() in TRUTHS:
            return TRUTHS[source.written.casefold()]
        with reported_at(self._scope, source):
            try:
                node = self._parsed(source)
            except Unworkable:
                if track.levels:
                    self._level(track, source)
                raise
            return self._fit_for(track, self._part(node, track))

    def _parsed(self, source: Text) -> Any:
        return parsed(source.written.replace("−", "-"))

    def _part(self, node: Any, beside: Track | None = None) -> Any:
        """Give a plain value if the part reads no track. A bare name may be a level of `beside`."""
        kind = type(node).__name__
        if kind == "Name":
            return self._named(node.name, beside)
        if kind == "CondExpr" and node.expr2:
            return self._either(node, beside)
        if kind in ("List", "Tuple"):
            return [self._part(item, beside) for item in node.items]
        if not self._reads_tracks(node):
            return self._constant(node)
        if kind in ("Getattr", "Getitem"):
            return self._field(
                self._part(node.node), node.attr if kind == "Getattr" else self._part(node.arg)
            )
        if kind in ("And", "Or"):
            return self._joined(
                kind.lower(), [self._truth(self._part(each)) for each in (node.left, node.right)]
            )
        if kind == "Not":
            return _folded("not", self._truth(self._part(node.node)), is_truth=True)
        if kind in ("Neg", "Pos"):
            inner = self._part(node.node)
            return inner if kind == "Pos" else _folded("-", 0, self._number(inner))
        if kind == "Compare":
            return self._compared(node)
        if kind in _ARITHMETIC:
            left, right = (self._number(self._part(each)) for each in (node.left, node.right))
            if kind in ("FloorDiv", "Mod") and (isinstance(right, tuple) or right == 0):
                raise Unworkable("this could divide by zero", "divide a track only by a fixed number")
            return _folded(_ARITHMETIC[kind], left, right)
        name = getattr(getattr(node, "node", None), "name", "")
        if (
            kind == "Call"
            and not node.kwargs
            and (len(node.args) > 1, name) in ((1, "min"), (1, "max"), (0, "abs"))
            and node.args
        ):
            return _folded(name, *(self._number(self._part(each)) for each in node.args))
        hint = "on tracks, use + - * // %, comparisons, `and`, `or`, `not`, `a if b else c`, min, max and abs"
        raise Unworkable("part of this cannot be used on a track", hint)

    def _reads_tracks(self, node: Any) -> bool:
        is_name = type(node).__name__ == "Name"
        return node.name in self.places if is_name else any(map(self._reads_tracks, node.iter_child_nodes()))

    def _constant(self, node: Any) -> Any:
        def named(name: str, for_field: bool) -> Any:
            try:
                return self._names(name, for_field)
            except NotThere as error:
                hint = suggest(name, [each.id.replace("-", "_") for each in self.tracks])
                hint = (
                    error.hint
                    if error.hint.startswith("did you") and not hint.startswith("did you")
                    else hint
                )
                raise Unworkable(f"there is no track or rule `{name}`", hint, name, "play-target") from None

        return Evaluator().evaluate_parsed(node, named)

    def _named(self, name: str, beside: Track | None) -> Any:
        if name in self.places:
            track = self.tracks[self.places[name]]
            if track.is_secret and self._scope.audience != "facilitator":
                hint = "give the option an `if_text` that the players may read"
                raise Unworkable(
                    f"the players would read this, but `{name}` is a secret track", hint, name, "spoiler"
                )
            return _Varying(
                ("track", self.places[name]), track.kind == "box", track if track.levels else None
            )
        if beside and level_of(beside, name) is not None:
            return name
        try:
            return self._constant(parsed(name))
        except Unworkable:
            if beside is None or not beside.levels:
                raise
            return name

    def _either(self, node: Any, beside: Track | None) -> Any:
        test = self._truth(self._part(node.test))
        if not isinstance(test, tuple):
            return self._part(node.expr1 if test else node.expr2, beside)
        parts = [self._part(each, beside) for each in (node.expr1, node.expr2)]
        is_truth = isinstance(parts[0], bool) or getattr(parts[0], "is_truth", False)
        trees = [
            self._fit_for(beside, each) if beside else self._truth(each) if is_truth else self._number(each)
            for each in parts
        ]
        return _Varying(("if", test, *trees), is_truth)

    def _field(self, holder: Any, step: Any) -> Any:
        if isinstance(step, _Varying | _Picked):
            place, keys = (step.place, step.values) if isinstance(step, _Picked) else self._keys_of(step)
            return _Picked(place, [step_into(holder, str(key), described(holder)) for key in keys])
        if isinstance(holder, _Varying) and holder.track:
            holder = _Picked(holder.tree[1], holder.track.items)
        if not isinstance(holder, _Picked):
            return step_into(holder, str(step), described(holder))
        return _Picked(holder.place, [step_into(each, str(step), described(each)) for each in holder.values])

    def _keys_of(self, part: _Varying) -> tuple[int, Sequence[Any]]:
        """A track may pick from a list or a mapping, by its level's name or by its number."""
        if part.tree[0] != "track" or part.is_truth:
            raise Unworkable("only a track by itself can pick from a list", "set a track to this first")
        track = self.tracks[part.tree[1]]
        return part.tree[1], track.level_names or range(track.least, track.most + 1)

    def _compared(self, node: Any) -> Any:
        nodes = [node.expr, *(operand.expr for operand in node.ops)]
        parts = {id(each): self._part(each) for each in nodes if self._reads_tracks(each)}
        beside = next(
            (each.track for each in parts.values() if isinstance(each, _Varying) and each.track), None
        )
        sides = [parts[id(each)] if id(each) in parts else self._part(each, beside) for each in nodes]
        pairs = zip(sides, node.ops, sides[1:], strict=False)
        return self._joined(
            "and", [self._comparison(left, each.op, right, beside) for left, each, right in pairs]
        )

    def _comparison(self, left: Any, sign: str, right: Any, beside: Track | None) -> Tree:
        for picked, other, turned in ((left, right, 1), (right, left, -1)):
            if isinstance(picked, _Picked) and not isinstance(other, _Varying | _Picked):
                pairs = ([each, other][::turned] for each in picked.values)
                return self._table(
                    picked.place, [holds(_as_written(one), sign, _as_written(two)) for one, two in pairs]
                )
        if sign in ("in", "notin"):
            if not isinstance(right, list):
                raise Unworkable("`in` needs a list after it", "write one, as in `[1, 2]`")
            found = self._truth(
                self._joined("or", [self._comparison(left, "eq", each, beside) for each in right])
            )
            return found if sign == "in" else self._truth(_folded("not", found, is_truth=True))
        is_truth = any(getattr(each, "is_truth", False) for each in (left, right)) and sign in ("eq", "ne")
        read: Callable[[Any], Tree] = self._truth if is_truth else self._number
        sides = [self._fit_for(beside, each) if beside else read(each) for each in (left, right)]
        return self._truth(_folded(SIGNS[sign], *sides, is_truth=True))

    def _joined(self, joiner: str, trees: Sequence[Tree]) -> Any:
        """A constant either settles `and` or `or`, or drops out of it."""
        settles, varying = joiner == "or", [each for each in trees if isinstance(each, tuple)]
        if any(each is settles for each in trees) or not varying:
            return any(each is settles for each in trees) == settles
        return _Varying(reduce(lambda left, right: (joiner, left, right), varying), is_truth=True)

    def _table(self, place: int, values: Sequence[Any]) -> Tree:
        return ("nth", ("track", place), tuple(values), self.tracks[place].least)

    def _fit_for(self, track: Track, part: Any) -> Tree:
        if track.kind == "box":
            return self._truth(part)
        if not track.levels or isinstance(part, _Varying):
            return self._number(part)
        if isinstance(part, _Picked):
            return self._table(part.place, [self._level(track, each) for each in part.values])
        return self._level(track, part)

    def _level(self, track: Track, value: Any) -> int:
        name = value.get("id") if isinstance(value, Mapping) else value
        if (level := level_of(track, name)) is None:
            message = f"`{track.id}` has no level `{name}`"
            raise Unworkable(message, suggest(name, track.level_names), str(name), "play-target")
        return level

    def _truth(self, part: Any) -> Tree:
        if isinstance(part, _Picked):
            return self._table(part.place, list(map(truth, part.values)))
        if isinstance(part, _Varying) and not part.is_truth:
            raise Unworkable(
                "this is a number, which is neither true nor false", "compare it, using `==` or `>`"
            )
        return part.tree if isinstance(part, _Varying) else truth(part)

    def _number(self, part: Any) -> Tree:
        if isinstance(part, _Picked):
            return self._table(part.place, list(map(self._number, part.values)))
        if isinstance(part, _Varying) and part.is_truth:
            raise Unworkable("this is true or false, and not a number", "write `1 if ... else 0`")
        if not isinstance(part, _Varying) and not isinstance(number(part), int):
            raise Unworkable(f"{part} is not a whole number", "a track moves in whole steps")
        return part.tree if isinstance(part, _Varying) else number(part)


def _as_written(value: Any) -> Any:
    return (
        value.written
        if isinstance(value, Text)
        else list(map(_as_written, value))
        if isinstance(value, list)
        else value
    )


def _folded(operator: str, *trees: Tree, is_truth: bool = False) -> Any:
    is_constant = not any(isinstance(each, tuple) for each in trees)
    return OPERATORS[operator](*trees) if is_constant else _Varying((operator, *trees), is_truth)
