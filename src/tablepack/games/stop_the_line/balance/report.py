"""Ending odds for each mode and way of playing, by seeded simulation."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from math import sqrt
from random import Random
from typing import Any

from tablepack.extension import Balance, Content, Odds
from tablepack.games.stop_the_line.balance.cells import CarefulCell, Cell, ScheduledCell, StallingCell
from tablepack.games.stop_the_line.balance.companies import (
    CarefulCompany,
    Company,
    IncidentMaster,
    RandomCompany,
)
from tablepack.games.stop_the_line.balance.play import play
from tablepack.games.stop_the_line.model.endings import endings_for
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case, State

GAMES = 2000
_Z_95 = 1.96
_MODES = {"company": "company", "comrades": "comrades (the cell’s play)", "both": "both"}
_COMPANIES = {"careful": CarefulCompany, "random": RandomCompany, "stalling": Company}
_CELLS = {"careful": CarefulCell, "random": Cell, "stalling": StallingCell}
_STRATEGIES = {
    "careful": "The Company verifies its likeliest suspect and calls on proof, or at its last chance. "
    "The cell frames one decoy and pushes while that decoy leads on clues.",
    "random": "The Company acts and points at random, calls about once a stage and cuts if the gate allows. "
    "The cell picks moves and decoys at random.",
    "stalling": "The Company never calls. The cell always makes its quietest move.",
}
_LEFT_OUT = (
    "What is said in meetings, and whatever players read into a clue’s words.",
    "Table talk and the clock. A careful Company votes as one and knows how many follow-ups a decoy fails.",
    "Grounds for a cut: a Company that passes the gate always names a control.",
    "Exposure, which grades an ending but does not choose it, and the cell’s calls in `both`.",
    "People. No figure here comes from a playtest.",
)


def balance(content: Content, games: int = GAMES) -> Balance:
    data = content.data
    method = (
        f"Each row is {games:,} seeded games, shared among the cases, at the smallest seating. In `company` "
        "and `both` the play is the Company’s, and in `both` it faces a careful cell. In `comrades` "
        "it is the cell’s, against the IM. Endings run from the Company’s best, so the cell wants the last."
    )
    odds = [_odds(data, mode, strategy, games) for mode in _MODES for strategy in _STRATEGIES]
    return Balance(
        [each["name"] for each in data["endings"]["endings"]], odds, _STRATEGIES, method, _LEFT_OUT
    )


def simulate(data: Mapping[str, Any], mode: str, strategy: str, games: int) -> Iterator[State]:
    rules, dice = Rules.from_data(data["rules"]), Random(f"{mode} {strategy}")
    schedule = rules.scheduled(data["rules"]["schedule"])
    company_seats, cell_seats = (data["rules"]["seats"][side]["min"] for side in ("company", "cell"))
    cases = [Case.from_data(case) for _, case in sorted(data["cases"].items())]
    for case in islice(cycle(cases), games):
        table = (rules, case, dice)
        if mode == "comrades":
            yield play(IncidentMaster(*table), _CELLS[strategy](*table), 1, 0)
        elif mode == "company":
            yield play(_COMPANIES[strategy](*table), ScheduledCell(*table, schedule), company_seats, 0)
        else:
            yield play(_COMPANIES[strategy](*table), CarefulCell(*table), company_seats, cell_seats)


def _odds(data: Mapping[str, Any], mode: str, strategy: str, games: int) -> Odds:
    endings = data["endings"]["endings"]
    finals = simulate(data, mode, strategy, games)
    reached = Counter(endings_for(endings, state.operator_cut, state.payoff)[0] for state in finals)
    chances = [reached[index] / games for index in range(len(endings))]
    # Two added wins and losses (Agresti and Coull) keep a run with one outcome from looking exact.
    widest = max((count + 2) * (games - count + 2) for count in reached.values()) / (games + 4) ** 3
    return Odds("All cases", _MODES[mode], strategy, chances, _Z_95 * sqrt(widest))
