"""One simulated game."""

from typing import NamedTuple

from tablepack.games.stop_the_line.balance.cells import Cell
from tablepack.games.stop_the_line.balance.companies import Company, IncidentMaster
from tablepack.games.stop_the_line.model.calls import Call, may_call, resolve_calls
from tablepack.games.stop_the_line.model.incident_master import cut_for_cell
from tablepack.games.stop_the_line.model.rounds import end_round, start
from tablepack.games.stop_the_line.model.state import State
from tablepack.games.stop_the_line.model.vote import Ballots, suspect


class Round(NamedTuple):
    gain: int
    """How far the cell's move raised Payoff."""
    surfaced: int | None
    """Whose clue it turned over."""
    is_solved: bool
    """Whether the Company could name the operator by the round's end."""


class Game(NamedTuple):
    operator: int
    rounds: list[Round]
    final: State


def play(company: Company, cell: Cell, company_seats: int, cell_seats: int) -> Game:
    """The seats are those that vote on the Company's call; the IM's Company is one."""
    rules, case = company.rules, company.case

    def meet(accused: int, state: State) -> bool:
        """Whether the Company then wants the cut."""
        answer = cell.answer_the_im if isinstance(company, IncidentMaster) else cell.answer
        company.hear(state, accused, answer(state, accused, company.notes[accused]))
        return company.wants_cut(state, accused)

    def meet_the_cells_pick(state: State) -> int | None:
        pick = cell.decoy(state)
        return cut_for_cell(state, pick) if pick is not None and meet(pick, state) else None

    def count_and_meet(suspects: list[int], state: State) -> int | None:
        def ballots(hires: list[int]) -> Ballots:
            return [*company.dice.choices(hires, k=company_seats), *[cell.decoy(state)] * cell_seats]

        accused = suspect(ballots(suspects), lambda tied: ballots([h for h in suspects if h in tied] or tied))
        return accused if accused is not None and meet(accused, state) and accused in suspects else None

    def calls(state: State) -> list[Call]:
        made = []
        if may_call(rules, state, "company") and (suspects := company.suspects(state)):
            made.append(Call("company", lambda paid: count_and_meet(suspects, paid), company.after_no_cut))
        if isinstance(company, IncidentMaster) and cell.calls_on_the_im(state):
            made.append(Call("cell", meet_the_cells_pick, company.after_no_cut))
        return made

    state, rounds = start(rules, case), []
    while not state.over:
        moved = cell.take_turn(state)
        acted = company.take_actions(moved)
        called = resolve_calls(rules, case, acted, calls(acted))
        surfaced = next((hire for hire in state.hires if moved.revealed[hire] != state.revealed[hire]), None)
        rounds.append(Round(moved.payoff - state.payoff, surfaced, company.knows(acted)))
        state = end_round(rules, case, called)
    return Game(case.operator, rounds, state)
