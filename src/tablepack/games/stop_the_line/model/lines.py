"""Every way to spend one call a stage, supposing that the gate is always met."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from tablepack.games.stop_the_line.model.calls import cut, pay
from tablepack.games.stop_the_line.model.rounds import end_round, make_move, round_of_case, start
from tablepack.games.stop_the_line.model.rules import Move, Rules
from tablepack.games.stop_the_line.model.state import Case, State


class Stop(NamedTuple):
    round: int
    cuts: Literal["nobody", "decoy", "operator"]


Line = tuple[Stop | None, ...]
"""What the Company does with each stage's call."""


def lines_with_a_wrongful_cut(rules: Rules, decoys: int) -> Iterator[Line]:
    """Those that go on to cut the operator, if the cell leaves time."""
    rounds = range(1, rules.rounds_per_stage + 1)

    def before_the_end(stage: int) -> list[Stop | None]:
        wrongful = [Stop(n, "decoy") for n in rounds if stage >= rules.money_from_stage]
        return [None, *(Stop(n, "nobody") for n in rounds), *wrongful]

    for last in range(2, rules.stages + 1):
        for earlier in product(*map(before_the_end, range(1, last))):
            if 0 < sum(stop is not None and stop.cuts == "decoy" for stop in earlier) <= decoys:
                yield from ((*earlier, Stop(n, "operator")) for n in rounds)


def with_patience(line: Line) -> Line:
    """The same calls in the same rounds, with every decoy kept on."""
    return tuple(stop._replace(cuts="nobody") if stop and stop.cuts == "decoy" else stop for stop in line)


def outcome(rules: Rules, case: Case, moves: Sequence[Move], line: Line) -> State:
    state = start(rules, case)
    while not state.over:
        state = make_move(rules, case, state, moves[round_of_case(rules, state) - 1], rules.die, decoy=None)
        stop = line[state.stage - 1]
        if stop and stop.round == state.round:
            state = pay(rules, state, "company")
            if stop.cuts != "nobody":
                is_operator = stop.cuts == "operator"
                hire = next(hire for hire in state.hires if (hire == case.operator) == is_operator)
                state = cut(rules, case, state, hire)
        state = end_round(rules, case, state)
    return state
