"""The call, the gate and the cut (S1 to S3, S6, S15 to S24)."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import RECORDS, Case, ClueType, Side, State


class Call(NamedTuple):
    side: Side
    choose_cut: Callable[[State], int | None]
    """The count and the meeting: whom the Company wants to cut, with its grounds, once the call is paid."""
    if_uncut: Callable[[State], State] = lambda state: state
    """What the meeting does when it ends in no cut."""


def may_call(rules: Rules, state: State, side: Side) -> bool:
    return not state.stage_closed and state.calls.count(side) < rules.calls_per_stage


def pay(rules: Rules, state: State, side: Side) -> State:
    return state._replace(
        payoff=max(state.payoff + rules.call_payoff, rules.payoff_min),
        exposure=min(state.exposure + rules.call_exposure, rules.exposure_max),
        calls=(*state.calls, side),
    )


def meets_gate(rules: Rules, clues: Iterable[ClueType]) -> bool:
    evidence = [kind for kind in clues if kind != "video"]
    has_both = "money" in evidence and any(kind in RECORDS for kind in evidence)
    return has_both and len(evidence) >= rules.gate_clues


def may_cut(rules: Rules, case: Case, state: State, hire: int) -> bool:
    return hire in state.hires and meets_gate(rules, (case.hires[hire][i].type for i in state.revealed[hire]))


def cut(rules: Rules, case: Case, state: State, hire: int) -> State:
    state = state._replace(hires=tuple(other for other in state.hires if other != hire), stage_closed=True)
    if hire == case.operator:
        return state._replace(operator_cut=True)
    return state._replace(exposure=min(state.exposure + rules.wrongful_exposure, rules.exposure_max), tier=0)


def resolve_calls(rules: Rules, case: Case, state: State, calls: Sequence[Call]) -> State:
    """A round's calls, in the order that the IM visited the tables. A spent or void call is free."""
    for call in calls:
        if may_call(rules, state, call.side):
            state = pay(rules, state, call.side)
            hire = call.choose_cut(state)
            if hire is not None and may_cut(rules, case, state, hire):
                state = cut(rules, case, state, hire)
            else:
                state = call.if_uncut(state)
    return state
