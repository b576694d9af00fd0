"""The ways of playing for which odds are worked out. Each shares a turn's chance among its choices."""

from collections.abc import Callable, Sequence
from itertools import groupby

from tablepack.play.rules import Choice
from tablepack.play.steps import Option, Step

Shares = list[tuple[Choice, float]]


def at_random(step: Step, choices: Sequence[Choice]) -> Shares:
    """Pick evenly among the open options. The timer runs out only if nothing else is open."""
    if step.by_facilitator:
        return _shared(step, choices, _stated_chances)
    return _shared(step, choices, _in_time)


def as_advised(step: Step, choices: Sequence[Choice]) -> Shares:
    """Pick evenly among the options to take, or else among those not to avoid."""

    def weights(options: Sequence[Option]) -> list[float]:
        offered = _in_time(options)
        taken = [weight * (each.advice == "take") for each, weight in zip(options, offered, strict=True)]
        allowed = [weight * (each.advice != "avoid") for each, weight in zip(options, offered, strict=True)]
        return next(each for each in (taken, allowed, offered) if any(each))

    return at_random(step, choices) if step.by_facilitator else _shared(step, choices, weights)


def _in_time(options: Sequence[Option]) -> list[float]:
    offered = [float(each.timeout != "only") for each in options]
    return offered if any(offered) else [1.0] * len(options)


def _stated_chances(options: Sequence[Option]) -> list[float]:
    """Cases that give no `chance` share what the others leave."""
    stated = [each.chance for each in options if each.chance is not None]
    rest = max(1 - sum(stated), 0) / max(len(options) - len(stated), 1)
    chances = [rest if each.chance is None else each.chance for each in options]
    return chances if any(chances) else [1.0] * len(options)


def _shared(
    step: Step, choices: Sequence[Choice], weigh: Callable[[Sequence[Option]], list[float]]
) -> Shares:
    """Every valid set of entries is as likely as any other."""
    groups = [list(group) for _, group in groupby(choices, lambda choice: choice.entered)]
    entries, shares = sum(group[0].share for group in groups), Shares()
    for group in groups:
        options = [step.options[each.option] for each in group if each.option is not None]
        weights = weigh(options) if options else [1.0]
        parts = zip(group, weights, strict=True)
        shares += [(choice, choice.share / entries * weight / sum(weights)) for choice, weight in parts]
    return shares
