"""What the simulated sides share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from tablepack.games.stop_the_line.model.board import Board
from tablepack.games.stop_the_line.model.cards import Cards, meets_gate


@dataclass
class Table:
    mode: str
    board: Board
    cards: Cards
    dice: Random
    menu: Mapping[str, Sequence[str]]
    """For each type of clue, the controls in its part of the menu."""

    def may_cut(self, hire: int) -> bool:
        return meets_gate(self.cards.types(hire), self.board.rules.gate_clues)

    def turn_next(self, hire: int) -> None:
        self.cards.turn_next(hire, self.board.is_money_open)

    def cut(self, hire: int) -> None:
        self.board.cut(hire == self.cards.case.operator)
        del self.cards.face_up[hire]
