"""What the rules allow at best, found by playing them with perfect dice."""

from collections.abc import Iterable, Iterator

from tablepack.games.stop_the_line.model.calls import may_cut
from tablepack.games.stop_the_line.model.rounds import end_round, hidden_clues, make_move, pull, start
from tablepack.games.stop_the_line.model.rules import Move, Rules
from tablepack.games.stop_the_line.model.state import RECORDS, Case, ClueType, State

_IDLE = Move("idle", payoff=0, surfaces=0)


def gate_pull(rules: Rules, case: Case, state: State, hire: int) -> ClueType | None:
    """The type of clue that brings a hire nearest to the gate, if any is left."""
    clues = case.hires[hire]
    shown = {clues[index].type in RECORDS for index in state.revealed[hire] if clues[index].type != "video"}
    hidden = [clues[index].type for index in hidden_clues(rules, case, state, hire)]
    useful = [kind for kind in hidden if kind != "video"]
    return min(useful, key=lambda kind: (kind in RECORDS) in shown, default=None)


def lucky_pursuit(rules: Rules, case: Case, hire: int, moves: Iterable[Move]) -> Iterator[State]:
    """Each round at its call step, when every Pull is on `hire` and succeeds, and no other clue surfaces."""
    state = start(rules, case)
    for move in moves:
        state = make_move(rules, case, state, move, roll=move.surfaces + 1, decoy=None)
        for _ in range(rules.actions):
            state = pull(rules, case, state, hire, gate_pull(rules, case, state, hire), roll=rules.target)
        yield state
        state = end_round(rules, case, state)
        if state.over:
            return


def first_cut(rules: Rules, case: Case, hire: int, moves: Iterable[Move]) -> State | None:
    """The first moment at which the Company's own Pulls let it cut `hire`."""
    states = lucky_pursuit(rules, case, hire, moves)
    return next((state for state in states if may_cut(rules, case, state, hire)), None)


def first_top(rules: Rules, case: Case, moves: Iterable[Move]) -> State | None:
    """The moment at which these moves, with no call, take Payoff to the top."""
    return next((state for state in lucky_pursuit(rules, case, 0, moves) if state.top_reached), None)


def best_tier_in_a_stage(rules: Rules, case: Case) -> int:
    """From the bottom tier, as after a wrongful offboarding."""
    return max(state.tier for state in lucky_pursuit(rules, case, 0, [_IDLE] * rules.rounds_per_stage))
