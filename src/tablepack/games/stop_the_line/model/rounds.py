"""The round loop: the cell's move, a clue, the Company's action, and the turn of round and stage."""

from tablepack.games.stop_the_line.model.rules import Move, Rules
from tablepack.games.stop_the_line.model.state import Case, ClueType, State, with_clue


def start(rules: Rules, case: Case) -> State:
    nothing = (frozenset[int](),) * len(case.hires)
    state = State(rules.payoff_min, tuple(range(len(case.hires))), revealed=nothing, verified=nothing)
    return _open_stage(rules, case, state, 1)


def hidden_clues(rules: Rules, case: Case, state: State, hire: int) -> list[int]:
    """A hire's face-down clues that may be revealed now, in letter order (S16)."""
    money_is_open = state.stage >= rules.money_from_stage
    return [
        index
        for index, clue in enumerate(case.hires[hire])
        if index not in state.revealed[hire] and (money_is_open or clue.type != "money")
    ]


def make_move(rules: Rules, case: Case, state: State, move: Move, roll: int, decoy: int | None) -> State:
    """Payoff rises, then a clue surfaces on the operator or on `decoy` (P10, P11)."""
    state = _gain(rules, state._replace(last_move=move.id), move.payoff)
    hire = case.operator if roll <= move.surfaces else decoy
    return state if hire is None else _reveal_next(rules, case, state, hire)


def pull(rules: Rules, case: Case, state: State, hire: int, kind: ClueType | None, roll: int) -> State:
    """Reveal a hire's next clue of one type, or of any (P12)."""
    if roll < rules.target:
        return state
    return _raise_tier(rules, _reveal_next(rules, case, state, hire, kind))


def verifiable_clues(rules: Rules, case: Case, state: State, hire: int) -> list[int]:
    if state.tier < rules.tiers.index(rules.verify_from):
        return []
    waiting = sorted(state.revealed[hire] - state.verified[hire])
    return [index for index in waiting if case.hires[hire][index].type != "video"]


def verify(rules: Rules, case: Case, state: State, hire: int, clue: int, roll: int) -> State:
    """Hear a revealed clue's follow-up, paying with the tier if the rules say so, or else by a roll (P12)."""
    if clue not in verifiable_clues(rules, case, state, hire):
        raise ValueError("that clue cannot be verified now")
    heard = state._replace(verified=with_clue(state.verified, hire, clue))
    if rules.tier_after_verify is not None:
        return heard._replace(tier=rules.tiers.index(rules.tier_after_verify))
    return state if roll < rules.target and state.tier < rules.clean else _raise_tier(rules, heard)


def end_round(rules: Rules, case: Case, state: State) -> State:
    """A stage that a cut closed ends here, and the cell gains for what it skips (S21 to S23, P5, P17)."""
    if state.operator_cut:
        return state._replace(over=True)
    if state.stage_closed and state.stage < rules.stages:
        state = _gain(rules, state, (rules.rounds_per_stage - state.round) * rules.skipped_round_payoff)
    if state.top_reached:
        return state._replace(over=True, payoff=rules.payoff_max)
    if state.round < rules.rounds_per_stage and not state.stage_closed:
        return state._replace(round=state.round + 1)
    if state.stage == rules.stages:
        return state._replace(over=True)
    return _open_stage(rules, case, state, state.stage + 1)


def round_of_case(rules: Rules, state: State) -> int:
    """From 1. Rounds that a wrongful offboarding skipped still count."""
    return (state.stage - 1) * rules.rounds_per_stage + state.round


def _gain(rules: Rules, state: State, gain: int) -> State:
    payoff = min(state.payoff + gain, rules.payoff_max)
    return state._replace(payoff=payoff, top_reached=state.top_reached or payoff == rules.payoff_max)


def _open_stage(rules: Rules, case: Case, state: State, stage: int) -> State:
    state = state._replace(stage=stage, round=1, calls=(), stage_closed=False)
    for hire in state.hires if stage == rules.money_from_stage else ():
        state = _reveal_next(rules, case, state, hire, "money")
    return state


def _reveal_next(rules: Rules, case: Case, state: State, hire: int, kind: ClueType | None = None) -> State:
    for index in hidden_clues(rules, case, state, hire):
        if kind in (None, case.hires[hire][index].type):
            return state._replace(revealed=with_clue(state.revealed, hire, index))
    return state


def _raise_tier(rules: Rules, state: State) -> State:
    return state._replace(tier=min(state.tier + 1, rules.clean))
