"""Finding the states from which play can never finish."""

from tablepack.play.explorer import Explorer
from tablepack.play.steps import RESUME, Play


def can_loop(play: Play) -> bool:
    """Tell whether any step leads back to itself or to an earlier one."""
    steps = list(enumerate(play.steps))
    return any(0 <= to <= place for place, step in steps for _, _, to in step.branches())


def trapped(explorer: Explorer) -> dict[int, set[int]]:
    """Give each step's trapped states. Another fault counts as a way out, as that is reported."""
    if not can_loop(explorer.play):
        return {}
    doubtful = {step: set(states) for step, states in explorer.seen.items()}
    visits, left = explorer.visits[::-1], -1
    while left != (left := sum(map(len, doubtful.values()))):
        for step, states in visits:
            if own := states & doubtful[step]:
                doubtful[step] -= _with_a_way_out(explorer, step, own, doubtful)
    return {step: states for step, states in doubtful.items() if states}


def _with_a_way_out(
    explorer: Explorer, step: int, states: set[int], doubtful: dict[int, set[int]]
) -> set[int]:
    kept, turns, used = explorer.states.kept, explorer.states.turns[step], explorer.states.used[step]
    free = {state for state in states if (turn := turns[state & used]).is_stuck or turn.bad_totals}
    here = RESUME if explorer.play.steps[step].interrupts else step
    for used, moves in explorer.ways_on(step):
        for state in states - free:
            for change, to in moves[state & used]:
                to = here if to == RESUME else to
                if to < 0 or state + change & kept[to] not in doubtful[to]:
                    free.add(state)
                    break
    return free
