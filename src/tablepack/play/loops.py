"""Finding the states from which play can never finish."""

from tablepack.play.explorer import Explorer
from tablepack.play.steps import Play
from tablepack.play.tables import bad_roll


def can_loop(play: Play) -> bool:
    """Tell whether any step leads back to itself or to an earlier one, as a return may."""
    steps = list(enumerate(play.steps))
    return any(step.interrupts or 0 <= to <= place for place, step in steps for _, _, to in step.branches())


def trapped(explorer: Explorer) -> dict[int, set[int]]:
    """Give each step's trapped states. Another fault counts as a way out, as that is reported."""
    if not can_loop(explorer.play):
        return {}
    doubtful = {step: set(states) for step, states in explorer.seen.items()}
    visits, left = explorer.visits[::-1], -1
    while left != (left := sum(map(len, doubtful.values()))):
        for step, states in visits:
            if own := states & doubtful[step]:
                doubtful[step] -= {state for state in own if _has_a_way_out(explorer, step, state, doubtful)}
    return {step: states for step, states in doubtful.items() if states}


def _has_a_way_out(explorer: Explorer, step: int, state: int, doubtful: dict[int, set[int]]) -> bool:
    for to, after in explorer.onward(step, state):
        if to < 0 or after not in doubtful[to]:
            return True
    tables = explorer.tables[step]
    return (any(tables.bad_totals) and bool(bad_roll(tables, state))) or tables.is_stuck(state)
