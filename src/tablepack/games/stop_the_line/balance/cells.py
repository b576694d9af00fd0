"""Ways to play the cell."""

from dataclasses import dataclass, field
from random import Random

from tablepack.games.stop_the_line.model.calls import may_cut
from tablepack.games.stop_the_line.model.incident_master import clue_leaders
from tablepack.games.stop_the_line.model.meeting import Answers, bank_questions, written_questions
from tablepack.games.stop_the_line.model.rounds import make_move, round_of_case
from tablepack.games.stop_the_line.model.rules import Move, Rules
from tablepack.games.stop_the_line.model.state import Case, State


@dataclass
class Cell:
    """Picks its move and its decoy at random and never calls. Other ways of playing start from this."""

    rules: Rules
    case: Case
    dice: Random
    faces_players: bool = field(default=False, kw_only=True)
    """Whether players are the Company, and not the IM."""

    def take_turn(self, state: State) -> State:
        roll = self.dice.randint(1, self.rules.die)
        decoys, is_rolled = self.decoys(state), self.faces_players and self.rules.decoy_by_die
        decoy = decoys[(roll - 1) % len(decoys)] if is_rolled and decoys else self.decoy(state)
        return make_move(self.rules, self.case, state, self.move(state), roll, decoy)

    def move(self, state: State) -> Move:
        return self.dice.choice(self.rules.moves_after(state.last_move))

    def decoy(self, state: State) -> int | None:
        """Whose clue surfaces if the operator's does not, and whom the cell points at."""
        decoys = self.decoys(state)
        return self.dice.choice(decoys) if decoys else None

    def answer(self, state: State, hire: int, before: Answers) -> Answers:
        """It keeps to the cover story, but comes clean about a clue that has already been checked (P14)."""
        clues, checked = self.case.hires[hire], state.verified[hire]
        asked = bank_questions(self.case, state, hire, before)
        return {
            index: clues[index].confirmed if index in checked else clues[index].says_yes for index in asked
        }

    def answer_the_im(self, state: State, hire: int, before: Answers) -> Answers:
        return self.answer(state, hire, before)

    def calls_on_the_im(self, state: State) -> bool:
        return False

    def decoys(self, state: State) -> list[int]:
        return [hire for hire in state.hires if hire != self.case.operator]


@dataclass
class ScheduledCell(Cell):
    """Nobody plays it: the IM reads its moves from a list, and its answers from prepared lines (P13)."""

    schedule: tuple[Move, ...]

    def move(self, state: State) -> Move:
        move = self.schedule[round_of_case(self.rules, state) - 1]
        if not self.rules.schedule_surfaces_evenly:
            return move
        is_operators = self.dice.choice(state.hires) == self.case.operator
        return Move(move.id, move.payoff, surfaces=self.rules.die if is_operators else 0)

    def answer(self, state: State, hire: int, before: Answers) -> Answers:
        asked = written_questions(self.rules, self.case, state, hire, before)
        return {index: self.case.hires[hire][index].says_yes for index in asked}


class StallingCell(Cell):
    def move(self, state: State) -> Move:
        return min(self.rules.moves_after(state.last_move), key=lambda move: move.surfaces)


class FramingCell(Cell):
    """Heaps clues on one decoy, and is bold while a decoy leads on clues or time is short."""

    def move(self, state: State) -> Move:
        is_covered = self.case.operator not in clue_leaders(state)
        return self.rules.boldest_after(state.last_move) if is_covered else self.quietest_in_time(state)

    def quietest_in_time(self, state: State) -> Move:
        rules = self.rules
        quiet = min(rules.moves_after(state.last_move), key=lambda move: (move.payoff == 0, move.surfaces))
        rest = [quiet, *rules.boldest_run(rules.rounds - round_of_case(rules, state), quiet.id)]
        held = rules.spot_check.payoff if rules.spot_check and not self.faces_players else 0
        calls = (rules.stages - state.stage) * (rules.call_payoff + held)
        is_short = state.payoff + sum(move.payoff for move in rest) + calls < rules.payoff_max
        return rules.boldest_after(state.last_move) if is_short else quiet

    def decoy(self, state: State) -> int | None:
        return max(self.decoys(state), key=lambda hire: len(state.revealed[hire]), default=None)

    def answer_the_im(self, state: State, hire: int, before: Answers) -> Answers:
        """It talks a decoy out of a job while stages remain. Otherwise it admits only what it must (P19)."""
        rules, told = self.rules, self.answer(state, hire, before)
        if rules.spot_check is None:
            return told
        if not may_cut(rules, self.case, state, hire):
            return dict.fromkeys(told, True)
        failing = [index for index in told if not self.case.hires[hire][index].confirmed]
        if hire != self.case.operator and state.stage < rules.stages:
            noes = sorted(told, key=lambda index: index not in failing)[: rules.spot_check.doubts_to_cut]
            return {index: index not in (*noes, *failing) for index in told}
        return {index: index not in failing[: rules.spot_check.doubts_to_cut - 1] for index in told}

    def calls_on_the_im(self, state: State) -> bool:
        """A wrongful cut resets the tier. It is worth a call if no round is lost, or lost rounds pay."""
        rules, decoy = self.rules, self.decoy(state)
        is_time = state.round == rules.rounds_per_stage or rules.skipped_round_payoff > 0
        if decoy is None or not is_time or state.stage == rules.stages or clue_leaders(state) != [decoy]:
            return False
        return may_cut(rules, self.case, state, decoy)


class CandidCell(FramingCell):
    """Gives no thought to a meeting, and tells the truth."""

    def answer_the_im(self, state: State, hire: int, before: Answers) -> Answers:
        return {index: self.case.hires[hire][index].confirmed for index in self.answer(state, hire, before)}


class RushingCell(FramingCell):
    def move(self, state: State) -> Move:
        return self.rules.boldest_after(state.last_move)


class PatientCell(FramingCell):
    """Is quiet until the gate can open, and bold from then on."""

    def move(self, state: State) -> Move:
        is_late = state.stage >= self.rules.money_from_stage
        return self.rules.boldest_after(state.last_move) if is_late else self.quietest_in_time(state)
