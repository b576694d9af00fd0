"""Choosing some of a game's variants, and naming them in a message."""

from collections.abc import Iterable, Sequence

from tablepack.diagnostics import UsageError
from tablepack.extension import Variant
from tablepack.model.game import Game
from tablepack.model.variants import admits, axis_key
from tablepack.resolve.game import ResolvedGame
from tablepack.wording import listed, suggest


def select(games: Iterable[Game], only: Sequence[tuple[str, str]] = ()) -> list[ResolvedGame]:
    """The variants that `--only` leaves. A game that lacks the axis is left whole."""
    games = list(games)
    wanted: dict[str, list[str]] = {}
    for axis, value in only:
        values = dict.fromkeys(each for game in games for each in game.axes.get(axis, ()))
        if not values:
            axes = dict.fromkeys(name for game in games for name in game.axes)
            raise UsageError(f"There is no axis `{axis}`: {suggest(axis, axes)}")
        if axis_key(value) not in map(axis_key, values):
            raise UsageError(f"`{axis}` is never `{value}`: {suggest(value, values)}")
        wanted.setdefault(axis, []).append(value)
    return [
        ResolvedGame(game, variant)
        for game in games
        for variant in game.variants()
        if admits({axis: wanted[axis] for axis in wanted if axis in variant}, variant)
    ]


def name_variants(variants: Sequence[Variant], game: Game) -> str:
    """Such as ` when seats is 4 or 5`. Empty if they are all the game's variants."""
    used = {axis: list(dict.fromkeys(each[axis] for each in variants)) for axis in game.axes}
    if len(variants) != sum(admits(used, each) for each in game.variants()):
        more = f" (and {len(variants) - 1} more)"
        return " when " + listed(f"{axis} is {value}" for axis, value in variants[0].items()) + more
    narrowed = [f"{axis} is {listed(used[axis], 'or')}" for axis in used if used[axis] != game.axes[axis]]
    return f" when {listed(narrowed)}" if narrowed else ""
