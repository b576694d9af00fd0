"""Seeded games at each kind of table."""

from collections.abc import Mapping
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from tablepack.games.stop_the_line.balance.cells import Cell, FramingCell
from tablepack.games.stop_the_line.balance.companies import SURE, CarefulCompany, Company
from tablepack.games.stop_the_line.balance.table import Table
from tablepack.games.stop_the_line.model.board import Board
from tablepack.games.stop_the_line.model.cards import Cards, Case
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.solutions import solved

_MENU_PARTS = {"process": "hiring", "device": "device", "money": "payment"}


class Round(NamedTuple):
    gain: int
    surfaced: int
    """This hire's clue came up after the cell's move."""
    is_solved: bool
    has_check: bool


class Game(NamedTuple):
    operator: int
    rounds: list[Round]
    final: Board
    ending: str


class Runs:
    """Each run is played once, and its games are shared among every solution of every case."""

    def __init__(self, data: Mapping[str, Any], games: int) -> None:
        self.data, self.games, self.rules = data, games, Rules.from_data(data["rules"])
        solutions = [each for _, case in sorted(data["cases"].items()) for each in solved(case)]
        self.cases = [Case.from_data(each, data["questions"]) for each in solutions]
        controls = data["controls"]["controls"]
        self._menu = {
            kind: [each["id"] for each in controls if each["group"] == part]
            or [each["id"] for each in controls]
            for kind, part in _MENU_PARTS.items()
        }
        self._runs: dict[str, list[Game]] = {}

    def of(
        self, mode: str, company: type[Company] = CarefulCompany, cell: type[Cell] = FramingCell
    ) -> list[Game]:
        """`company` mode has no use for `cell`, nor `comrades` for `company`."""
        name = f"{mode} {company.__name__} {cell.__name__}"
        if name not in self._runs:
            dice, cases = Random(name), islice(cycle(self.cases), self.games)
            tables = (Table(mode, Board(self.rules), Cards(case), dice, self._menu) for case in cases)
            self._runs[name] = [_play(table, company(table), cell(table)) for table in tables]
        return self._runs[name]


def _play(table: Table, company: Company, cell: Cell) -> Game:
    board, operator, rounds = table.board, table.cards.case.operator, list[Round]()
    while not board.is_closed:
        stage, before = board.stage, board.payoff
        if table.mode == "company":
            board.begin_round(board.rules.gains[stage - 1])
        table.turn_next(surfaced := table.cards.with_fewest if table.mode == "company" else cell.take_turn())
        gain, is_played = board.payoff - before, table.mode != "comrades"
        has_check = is_played and _pull_and_verify(table, company)
        rounds.append(Round(gain, surfaced, is_played and max(company.chances().values()) >= SURE, has_check))
        if is_played:
            _companys_call(table, company)
        else:
            _against_the_im(table, cell)
        if board.stage == stage and not board.is_closed:
            board.end_round()
    is_named = (
        table.mode != "comrades" and not board.operator_cut and next(iter(company.chances())) == operator
    )
    return Game(operator, rounds, board, board.ending(is_named))


def _pull_and_verify(table: Table, company: Company) -> bool:
    """Say whether the Company heard a check."""
    board, cards = table.board, table.cards
    if hidden := [(hire, at) for hire in cards.face_up for at in cards.face_down(hire, board.is_money_open)]:
        hire, at = company.pick(hidden, to_pull=True)
        cards.face_up[hire].append(at)
    if not (waiting := cards.to_verify()):
        return False
    hire, at = company.pick(waiting, to_pull=False)
    cards.verified.add((hire, at))
    board.move_tier(1 if company.names_a_fit(clue := cards.clue(hire, at)) else -1)
    if board.tier:
        company.checks[hire][at] = clue.passes
    return board.tier > 0


def _companys_call(table: Table, company: Company) -> None:
    """A cell may answer as it likes, so only prepared answers are heard."""
    if not table.board.may_call("company") or (hire := company.suspect()) is None:
        return
    table.board.call("company")
    clues, checks = table.cards.case.hires[hire], company.checks[hire]
    fresh = [at for at in table.cards.face_up[hire] if at not in company.answers[hire] and not checks.get(at)]
    said = [(at, yes) for at in fresh if (yes := clues[at].says_yes) is not None]
    for at, is_yes in said[: table.board.rules.questions] if table.mode == "company" else ():
        company.hear(hire, at, is_yes)
    if table.may_cut(hire) and company.cuts(hire):
        table.cut(hire)


def _against_the_im(table: Table, cell: Cell) -> None:
    board, cards, stage = table.board, table.cards, table.board.stage
    board.move_tier(1)
    table.turn_next(cards.with_fewest)
    if board.im_accuses(is_tied=len(cards.leaders) > 1):
        board.call("company")
        if table.may_cut(hire := table.dice.choice(cards.leaders)):
            table.cut(hire)
    if board.stage == stage and board.may_call("cell") and cell.calls_on_the_im():
        board.call("cell")
        table.cut(cards.leaders[0])
