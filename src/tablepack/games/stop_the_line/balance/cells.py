"""Ways to play the cell."""

from tablepack.games.stop_the_line.balance.table import Table
from tablepack.games.stop_the_line.model.rules import Move, boldest_run, moves_after


class Cell:
    """It picks its move and its decoy at random, and never calls. Other ways of playing start from this."""

    def __init__(self, table: Table) -> None:
        self.table, self.rules = table, table.board.rules
        self.last: Move | None = None

    def take_turn(self) -> int:
        """Begin the round, and say whose clue surfaces."""
        table, self.last = self.table, self.move()
        table.board.begin_round(self.last.payoff)
        return table.cards.surfacing(self._rolled_for(self.last), table.board.is_money_open)

    def _rolled_for(self, move: Move) -> int:
        table, case = self.table, self.table.cards.case
        roll = table.dice.randint(1, self.rules.die)
        if roll <= move.surfaces or not table.cards.decoys:
            return case.operator
        decoys = [hire for hire in range(len(case.hires)) if hire != case.operator]
        return decoys[0 if roll % 2 else -1] if table.mode == "both" else self.decoy()

    def move(self) -> Move:
        return self.table.dice.choice(self.open_moves)

    def decoy(self) -> int:
        return self.table.dice.choice(self.table.cards.decoys)

    def calls_on_the_im(self) -> bool:
        return False

    @property
    def open_moves(self) -> list[Move]:
        return moves_after(self.rules.moves, self.last)


class StallingCell(Cell):
    def move(self) -> Move:
        return min(self.open_moves, key=lambda move: move.surfaces)


class RushingCell(Cell):
    """It makes its boldest move, heaps clues on one decoy, and has the IM cut that decoy when it can."""

    def move(self) -> Move:
        return max(self.open_moves, key=lambda move: move.payoff)

    def decoy(self) -> int:
        cards = self.table.cards
        return max(cards.decoys, key=lambda hire: len(cards.face_up[hire]))

    def calls_on_the_im(self) -> bool:
        leader, *level = self.table.cards.leaders
        is_framed = not level and leader in self.table.cards.decoys and self.table.may_cut(leader)
        return is_framed and not self.table.board.is_last_stage


class FramingCell(RushingCell):
    """It is bold only while a decoy leads on clues, or time is short."""

    def move(self) -> Move:
        return super().move() if self.is_bold() else self._quietest_in_time()

    def is_bold(self) -> bool:
        return self.table.cards.case.operator not in self.table.cards.leaders

    def _quietest_in_time(self) -> Move:
        rules, board = self.rules, self.table.board
        quiet = min(self.open_moves, key=lambda move: (move.payoff == 0, move.surfaces))
        stages_left = rules.stages - board.stage
        rounds_left = (stages_left + 1) * rules.rounds_per_stage - board.round - 1
        gain = sum(move.payoff for move in (quiet, *boldest_run(rules.moves, rounds_left, quiet)))
        is_short = board.payoff + gain + stages_left * rules.call_payoff < rules.payoff_max
        return super().move() if is_short else quiet


class PatientCell(FramingCell):
    """It is quiet until the gate can open, and bold from then on."""

    def is_bold(self) -> bool:
        return self.table.board.is_money_open
