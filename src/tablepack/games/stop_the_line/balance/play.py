"""One simulated game."""

from tablepack.games.stop_the_line.balance.cells import Cell
from tablepack.games.stop_the_line.balance.companies import Company, IncidentMaster
from tablepack.games.stop_the_line.model.calls import Call, may_call, resolve_calls
from tablepack.games.stop_the_line.model.incident_master import cut_for_cell
from tablepack.games.stop_the_line.model.rounds import end_round, make_move, start
from tablepack.games.stop_the_line.model.state import State
from tablepack.games.stop_the_line.model.vote import Ballots, suspect


def play(company: Company, cell: Cell, company_seats: int, cell_seats: int) -> State:
    """The final state. The seats are those that vote on the Company's call; the IM's Company is one."""
    rules, case = company.rules, company.case

    def count(suspects: list[int], state: State) -> int | None:
        def ballots(hires: list[int]) -> Ballots:
            return [*company.dice.choices(hires, k=company_seats), *[cell.decoy(state)] * cell_seats]

        accused = suspect(ballots(suspects), lambda tied: ballots([h for h in suspects if h in tied] or tied))
        return accused if accused in suspects else None

    def calls(state: State) -> list[Call]:
        made = []
        if may_call(rules, state, "company") and (suspects := company.suspects(state)):
            made.append(Call("company", lambda paid: count(suspects, paid)))
        if isinstance(company, IncidentMaster) and cell.calls_on_the_im(state):
            made.append(Call("cell", lambda paid: cut_for_cell(paid, cell.decoy(paid))))
        return made

    state = start(rules, case)
    while not state.over:
        state = make_move(rules, case, state, cell.move(state), company.roll(), cell.decoy(state))
        state = company.act(state)
        state = end_round(rules, case, resolve_calls(rules, case, state, calls(state)))
    return state
