"""Finding the states from which play can never finish."""

from tablepack.play.explorer import Explorer
from tablepack.play.steps import Play, Step
from tablepack.play.tables import bad_roll


def can_loop(play: Play) -> bool:
    """Tell whether any step leads back to itself or to an earlier one, as a return may."""
    steps = list(enumerate(play.steps))
    return any(step.interrupts or 0 <= to <= place for place, step in steps for _, _, to in step.branches())


def trapped(explorer: Explorer) -> dict[int, set[int]]:
    """Give each step's trapped states. Another fault counts as a way out, as that is reported."""
    if not can_loop(explorer.play):
        return {}
    play, returning = explorer.play, explorer.states.return_bits
    free = _always_free(play)
    # Where a `go` led into an interruption, the way out of it is only a way back.
    doubtful = {
        step: {state for state in states if state & returning} if step in free else set(states)
        for step, states in explorer.seen.items()
    }
    visits, left = explorer.visits[::-1], -1
    while left != (left := sum(map(len, doubtful.values()))):
        for step, states in visits:
            if own := states & doubtful[step]:
                doubtful[step] -= {state for state in own if _has_a_way_out(explorer, step, state, doubtful)}
    return {step: states for step, states in doubtful.items() if states}


def _always_free(play: Play) -> set[int]:
    """Find the steps from which play can finish, or leave its interruption, whatever the tracks say."""
    free, known = set[int](), -1

    def leads_out(step: Step, to: int) -> bool:
        if to < 0 or step.interrupts != play.steps[to].interrupts:
            return to < 0 or step.interrupts
        return to in free

    def is_free(step: Step) -> bool:
        ways = [(option, leads_out(step, to)) for option, _, to in step.branches()]
        is_open = any(out and option and option.condition is True and not option.roll for option, out in ways)
        may_stay = step.condition is not True and not leads_out(step, step.below)
        return (is_open or all(out for _, out in ways)) and not may_stay

    while known != (known := len(free)):
        free.update(place for place in reversed(range(len(play.steps))) if is_free(play.steps[place]))
    return free


def _has_a_way_out(explorer: Explorer, step: int, state: int, doubtful: dict[int, set[int]]) -> bool:
    for to, after in explorer.onward(step, state):
        if to < 0 or after not in doubtful[to]:
            return True
    tables = explorer.tables[step]
    return (any(tables.bad_totals) and bool(bad_roll(tables, state))) or tables.is_stuck(state)
