"""Ways to play the cell."""

from dataclasses import dataclass
from random import Random

from tablepack.games.stop_the_line.model.calls import may_cut
from tablepack.games.stop_the_line.model.incident_master import clue_leaders
from tablepack.games.stop_the_line.model.rounds import round_of_case
from tablepack.games.stop_the_line.model.rules import Move, Rules
from tablepack.games.stop_the_line.model.state import Case, State


@dataclass
class Cell:
    """Picks its move and its decoy at random and never calls. Other ways of playing start from this."""

    rules: Rules
    case: Case
    dice: Random

    def move(self, state: State) -> Move:
        return self.dice.choice(self.rules.moves)

    def decoy(self, state: State) -> int | None:
        """Whose clue surfaces if the operator's does not, and whom the cell points at."""
        decoys = self.decoys(state)
        return self.dice.choice(decoys) if decoys else None

    def calls_on_the_im(self, state: State) -> bool:
        return False

    def decoys(self, state: State) -> list[int]:
        return [hire for hire in state.hires if hire != self.case.operator]


@dataclass
class ScheduledCell(Cell):
    schedule: tuple[Move, ...]

    def move(self, state: State) -> Move:
        return self.schedule[round_of_case(self.rules, state) - 1]


class StallingCell(Cell):
    def move(self, state: State) -> Move:
        return min(self.rules.moves, key=lambda move: move.surfaces)


class CarefulCell(Cell):
    def move(self, state: State) -> Move:
        """Bold while a decoy leads on clues or time is short. Otherwise the quietest move that gains."""
        rules = self.rules
        quiet = min(rules.moves, key=lambda move: (move.payoff == 0, move.surfaces))
        rounds_after = rules.rounds - round_of_case(rules, state)
        is_short = state.payoff + quiet.payoff + rounds_after * rules.boldest_move.payoff < rules.payoff_max
        is_covered = self.case.operator not in clue_leaders(state)
        return rules.boldest_move if is_short or is_covered else quiet

    def decoy(self, state: State) -> int | None:
        return max(self.decoys(state), key=lambda hire: len(state.revealed[hire]), default=None)

    def calls_on_the_im(self, state: State) -> bool:
        """A wrongful cut as a stage ends resets the tier and loses no round."""
        rules, decoy = self.rules, self.decoy(state)
        is_time = state.round == rules.rounds_per_stage and state.stage < rules.stages
        if decoy is None or not is_time or clue_leaders(state) != [decoy]:
            return False
        return may_cut(rules, self.case, state, decoy)
