"""How the IM plays the Company (S25 to S28)."""

from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import State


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
