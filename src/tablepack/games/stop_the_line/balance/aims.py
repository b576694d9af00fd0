"""The design aims, each as a number that the model finds."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod
from statistics import median_low
from typing import NamedTuple

from tablepack.games.stop_the_line.balance.belief import odds_of_guilt
from tablepack.games.stop_the_line.balance.cells import Cell, FramingCell, PatientCell, RushingCell
from tablepack.games.stop_the_line.balance.companies import CarefulCompany, Company, SparingCompany
from tablepack.games.stop_the_line.balance.games import Game, Runs
from tablepack.games.stop_the_line.model.board import Board
from tablepack.games.stop_the_line.model.rules import Rules, boldest_run

PLANS = {"frame": FramingCell, "rush": RushingCell, "wait": PatientCell}

Line = Sequence[tuple[int, str]]
"""For each stage, the round of the Company's call and whom it cuts. Round 0 is before the first move."""


class WrongfulLines(NamedTuple):
    tried: int
    beat_patience: int


def wrongful_lines(rules: Rules) -> WrongfulLines:
    """Try each line that cuts a decoy and then the operator, with no cell and against the boldest."""
    unplayed = [gain for gain in rules.gains for _ in range(rules.rounds_per_stage)]
    boldest = [move.payoff for move in boldest_run(rules.moves, len(unplayed))]
    gains = []
    for line, moves in product(_lines(rules), (unplayed, boldest)):
        patient = [(round, "nobody" if cut == "decoy" else cut) for round, cut in line]
        gains.append(_result(rules, moves, line) > _result(rules, moves, patient))
    return WrongfulLines(len(gains), sum(gains))


def _lines(rules: Rules) -> Iterator[Line]:
    rounds = range(rules.rounds_per_stage + 1)
    stages = [
        [
            (-1, "nobody"),
            *product(rounds, ["nobody", "decoy"] if stage >= rules.money_from_stage else ["nobody"]),
        ]
        for stage in range(1, rules.stages)
    ]
    for count in range(1, rules.stages):
        for earlier in product(*stages[:count]):
            if any(cut == "decoy" for _, cut in earlier):
                yield from ([*earlier, (round, "operator")] for round in rounds)


def _result(rules: Rules, moves: Sequence[int], line: Line) -> tuple[bool, int]:
    board = Board(rules)
    while not board.is_closed:
        stage = board.stage
        if board.round == line[stage - 1][0]:
            board.call("company")
            if (cut := line[stage - 1][1]) != "nobody":
                board.cut(cut == "operator")
        if board.stage == stage and not board.is_closed and board.round:
            board.end_round()
        if board.stage == stage and not board.is_closed:
            board.begin_round(moves[(stage - 1) * rules.rounds_per_stage + board.round])
    return board.operator_cut, -board.payoff * board.operator_cut


def share(games: Sequence[Game], holds: Callable[[Game], bool]) -> float:
    return sum(map(holds, games)) / len(games)


def wins(runs: Runs, mode: str, company: type[Company] = CarefulCompany) -> float:
    return share(runs.of(mode, company), lambda game: game.final.company_wins)


def early_calls_cost(runs: Runs, mode: str) -> float:
    """Say what a call before any cut is possible adds to the chance of a win at a tolerable Exposure."""
    best = runs.data["rules"]["exposure"]["tolerable"]
    calling, sparing = (
        share(runs.of(mode, each), lambda game: game.final.company_wins and game.final.exposure <= best)
        for each in (CarefulCompany, SparingCompany)
    )
    return calling - sparing


def reach_last_stage(runs: Runs, mode: str) -> float:
    return share(runs.of(mode), lambda game: game.final.is_last_stage)


def solved_by_first_cut(runs: Runs, mode: str) -> float:
    """Count the games in which the Company knows the answer by the first round in which it could cut."""
    rounds = (runs.rules.money_from_stage - 1) * runs.rules.rounds_per_stage + 1
    return share(runs.of(mode), lambda game: any(each.is_solved for each in game.rounds[:rounds]))


def checks_heard(runs: Runs, mode: str, company: type[Company]) -> float:
    rounds = [each.has_check for game in runs.of(mode, company) for each in game.rounds]
    return sum(rounds) / len(rounds)


def surest_after_one_check(runs: Runs) -> float:
    others = (len(runs.cases[0].hires) - 1) * odds_of_guilt(runs.rules, {}, {})
    heard = [odds_of_guilt(runs.rules, {0: passes}, {}) for passes in (True, False)]
    return max(max(odds, 1) / (odds + others) for odds in heard)


def found_by_counting(runs: Runs, mode: str, cell: type[Cell] = FramingCell) -> float:
    """Take the best of four readers: most clues, fewest, neither, and clues weighed by each Payoff gain."""
    rules, hires = runs.rules, range(len(runs.cases[0].hires))
    chances = {move.payoff: move.surfaces / rules.die for move in rules.moves}

    def count(game: Game, hire: int) -> float:
        return Counter(each.surfaced for each in game.rounds)[hire]

    def middling(game: Game, hire: int) -> float:
        return count(game, hire) == median_low(count(game, each) for each in hires)

    def weighed(game: Game, hire: int) -> float:
        shown, others = [each for each in game.rounds if each.gain in chances], len(hires) - 1
        return prod(chances[r.gain] if r.surfaced == hire else (1 - chances[r.gain]) / others for r in shown)

    # A Company that never calls lets every round be seen, and ends no game on what it has verified.
    games = runs.of(mode, Company, cell)
    return max(
        sum(max(hires, key=lambda hire: reader(game, hire)) == game.operator for game in games) / len(games)
        for reader in (count, lambda game, hire: -count(game, hire), middling, weighed)
    )


def cell_wins(runs: Runs, mode: str, cell: type[Cell]) -> float:
    return share(runs.of(mode, cell=cell), lambda game: game.final.is_paid)
