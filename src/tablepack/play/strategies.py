"""The ways of playing that pick by chance. Each weighs the options that are open."""

from collections.abc import Callable, Sequence

from tablepack.play.states import States, Table
from tablepack.play.steps import Option, Step
from tablepack.play.trees import tracks_in, value_of

Weigh = Callable[[Sequence[Option]], list[float]]


def at_random(options: Sequence[Option]) -> list[float]:
    """Pick evenly. The timer runs out only if nothing else is open."""
    offered = [float(each.timeout != "only") for each in options]
    return offered if any(offered) else [1.0] * len(options)


def as_advised(options: Sequence[Option]) -> list[float]:
    """Pick evenly among the options to take, or else among those not to avoid."""
    offered = list(zip(options, at_random(options), strict=True))
    taken = [weight * (each.advice == "take") for each, weight in offered]
    allowed = [weight * (each.advice != "avoid") for each, weight in offered]
    return taken if any(taken) else allowed if any(allowed) else at_random(options)


def as_stated(options: Sequence[Option]) -> list[float]:
    """The facilitator's cases that give no `chance` share what the others leave."""
    stated = [each.chance for each in options if each.chance is not None]
    rest = max(1 - sum(stated), 0) / max(len(options) - len(stated), 1)
    chances = [rest if each.chance is None else each.chance for each in options]
    return chances if any(chances) else [1.0] * len(options)


def shares(states: States, step: Step, weigh: Weigh) -> Table[tuple[float, ...]]:
    """Tabulate each option's chance of being taken, which is 0 for one that is shut."""

    def work_out(part: int) -> tuple[float, ...]:
        values = states.unpacked(part)
        offered = {at: each for at, each in enumerate(step.options) if value_of(each.condition, values)}
        weights = (as_stated if step.by_facilitator else weigh)(list(offered.values()))
        own = dict(zip(offered, weights, strict=True))
        return tuple(own.get(at, 0) / (sum(weights) or 1) for at in range(len(step.options))) or (1.0,)

    return Table(states.bits(tracks_in(*(each.condition for each in step.options))), work_out)
