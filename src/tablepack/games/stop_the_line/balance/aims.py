"""The design aims, each as a number that the model finds."""

from collections import Counter
from functools import partial
from math import prod
from statistics import median_low
from typing import NamedTuple

from tablepack.games.stop_the_line.balance.belief import suspicion
from tablepack.games.stop_the_line.balance.cells import (
    CandidCell,
    Cell,
    FramingCell,
    PatientCell,
    RushingCell,
)
from tablepack.games.stop_the_line.balance.companies import (
    CarefulCompany,
    Company,
    DeafCompany,
    HastyCompany,
    SparingCompany,
)
from tablepack.games.stop_the_line.balance.play import Game
from tablepack.games.stop_the_line.balance.tables import Tables, share
from tablepack.games.stop_the_line.model.endings import company_wins, covers, endings_for
from tablepack.games.stop_the_line.model.lines import lines_with_a_wrongful_cut, outcome, with_patience
from tablepack.games.stop_the_line.model.rounds import start
from tablepack.games.stop_the_line.model.state import with_clue

PLANS = {"frame": FramingCell, "rush": RushingCell, "wait": PatientCell}


class WrongfulLines(NamedTuple):
    tried: int
    beat_patience: int
    win_or_end_best: int


def wrongful_lines(tables: Tables) -> WrongfulLines:
    """Against the schedule, and against the boldest cell."""
    rules, case, endings = tables.rules, tables.cases[0], tables.data["endings"]
    tried = beat_patience = win_or_end_best = 0
    for line in lines_with_a_wrongful_cut(rules, len(case.hires) - 1):
        for moves in (tables.schedule, rules.boldest_run(rules.rounds)):
            hasty, patient = (outcome(rules, case, moves, each) for each in (line, with_patience(line)))
            is_best = endings_for(endings["endings"], hasty.operator_cut, hasty.payoff) == [0]
            tried += 1
            beat_patience += (hasty.operator_cut, -hasty.payoff) > (patient.operator_cut, -patient.payoff)
            win_or_end_best += is_best or company_wins(endings, hasty)
    return WrongfulLines(tried, beat_patience, win_or_end_best)


def wins(tables: Tables, mode: str, company: type[Company] = CarefulCompany) -> float:
    return share(tables.run(mode, company), lambda game: company_wins(tables.data["endings"], game.final))


def cost_of_haste(tables: Tables, mode: str) -> float:
    return wins(tables, mode) - wins(tables, mode, HastyCompany)


def worth_of_answers(tables: Tables, mode: str) -> float:
    return wins(tables, mode) - wins(tables, mode, DeafCompany)


def wins_with_the_best_grade(tables: Tables, mode: str, company: type[Company]) -> float:
    best = tables.data["endings"]["grades"][0]["exposure"]
    return share(
        tables.run(mode, company), lambda game: game.final.operator_cut and covers(best, game.final.exposure)
    )


class EarlyCall(NamedTuple):
    """What a call before any cut is possible adds to the chance of each."""

    win: float
    best_grade: float


def worth_of_an_early_call(tables: Tables, mode: str) -> EarlyCall:
    calling, sparing = (
        wins_with_the_best_grade(tables, mode, each) for each in (CarefulCompany, SparingCompany)
    )
    return EarlyCall(wins(tables, mode) - wins(tables, mode, SparingCompany), calling - sparing)


def worth_of_bluffing(tables: Tables) -> float:
    """To a cell that faces the IM."""
    return cell_wins(tables, "comrades", FramingCell) - cell_wins(tables, "comrades", CandidCell)


def reach_last_stage(tables: Tables, mode: str) -> float:
    return share(tables.run(mode), lambda game: game.final.stage == tables.rules.stages)


def solved_by_first_cut(tables: Tables, mode: str) -> float:
    """Games in which the Company knows the answer by the first round in which it could act on it."""
    rounds = (tables.rules.money_from_stage - 1) * tables.rules.rounds_per_stage + 1
    return share(tables.run(mode), lambda game: any(each.is_solved for each in game.rounds[:rounds]))


def surest_after_one_follow_up(tables: Tables) -> float:
    def surest(case_number: int, hire: int, clue: int) -> float:
        case = tables.cases[case_number]
        state = start(tables.rules, case)
        state = state._replace(verified=with_clue(state.verified, hire, clue))
        return max(suspicion(tables.rules, case, state, [{} for _ in case.hires]).values())

    return max(
        surest(number, hire, index)
        for number, case in enumerate(tables.cases)
        for hire, clues in enumerate(case.hires)
        for index, clue in enumerate(clues)
        if clue.type != "video"
    )


def found_by_counting(tables: Tables, mode: str, cell: type[Cell] = FramingCell) -> float:
    """The best of four readers: most clues, fewest, neither, and clues weighed by each Payoff gain."""
    rules, hires = tables.rules, range(len(tables.cases[0].hires))
    chances = {move.payoff: move.surfaces / rules.die for move in rules.moves}

    def count(game: Game, hire: int) -> float:
        return Counter(each.surfaced for each in game.rounds)[hire]

    def middling(game: Game, hire: int) -> float:
        return count(game, hire) == median_low(count(game, each) for each in hires)

    def weighed(game: Game, hire: int) -> float:
        shown = [each for each in game.rounds if each.surfaced is not None and each.gain in chances]
        others = len(hires) - 1
        return prod(chances[r.gain] if r.surfaced == hire else (1 - chances[r.gain]) / others for r in shown)

    # A Company that never calls lets every round be seen, and ends no game on what it has verified.
    games = tables.run(mode, Company, cell)
    return max(
        sum(max(hires, key=lambda hire: reader(game, hire)) == game.operator for game in games) / len(games)
        for reader in (count, lambda game, hire: -count(game, hire), middling, weighed)
    )


def is_paid(tables: Tables, game: Game) -> bool:
    return not game.final.operator_cut and game.final.payoff == tables.rules.payoff_max


def cell_wins(tables: Tables, mode: str, cell: type[Cell]) -> float:
    return share(tables.run(mode, cell=cell), partial(is_paid, tables))


def cell_wins_by_plan(tables: Tables, mode: str) -> dict[str, float]:
    return {name: cell_wins(tables, mode, plan) for name, plan in PLANS.items()}
