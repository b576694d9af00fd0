"""How the IM plays the Company (S25 to S28, P19)."""

from tablepack.games.stop_the_line.model.meeting import Answers
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case, State


def clue_leaders(state: State) -> list[int]:
    most = max(len(state.revealed[hire]) for hire in state.hires)
    return [hire for hire in state.hires if len(state.revealed[hire]) == most]


def would_accuse(rules: Rules, state: State) -> list[int]:
    """The hire cards from which the IM draws a suspect. None means that the IM does not call."""
    if state.tier < rules.clean or "company" in state.calls:
        return []
    leaders = clue_leaders(state)
    return leaders if len(leaders) == 1 or state.round > rules.tie_wait_rounds else []


def cut_for_cell(state: State, suspect: int | None) -> int | None:
    """Whom the IM is willing to cut after the cell's own vote."""
    return suspect if clue_leaders(state) == [suspect] else None


def doubts(rules: Rules, case: Case, hire: int, answers: Answers, checked: int) -> int:
    """One for each No. If the `checked` answer is false, a Yes is enough for a cut and a No rules it out."""
    noes = sum(not is_yes for is_yes in answers.values())
    if rules.spot_check is None or answers[checked] == case.hires[hire][checked].confirmed:
        return noes
    return (
        rules.spot_check.doubts_to_cut if answers[checked] else min(noes, rules.spot_check.doubts_to_cut - 1)
    )


def has_doubts_enough(rules: Rules, count: int) -> bool:
    return rules.spot_check is None or count >= rules.spot_check.doubts_to_cut


def hold_payment(rules: Rules, state: State, count: int) -> State:
    """What doubts cost the cell when the suspect stays."""
    if rules.spot_check is None or not count:
        return state
    return state._replace(payoff=max(state.payoff + rules.spot_check.payoff, rules.payoff_min))
