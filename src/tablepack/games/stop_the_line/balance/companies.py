"""Ways to play the Company. None looks at the operator, or at a follow-up that it has not heard."""

from dataclasses import dataclass, field
from random import Random

from tablepack.games.stop_the_line.balance.belief import suspicion
from tablepack.games.stop_the_line.model import rounds
from tablepack.games.stop_the_line.model.calls import may_cut
from tablepack.games.stop_the_line.model.incident_master import (
    doubts,
    has_doubts_enough,
    hold_payment,
    would_accuse,
)
from tablepack.games.stop_the_line.model.meeting import Answers
from tablepack.games.stop_the_line.model.reach import gate_pull
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case, State

SURE = 0.95
"""The chance at which a careful Company takes a hire's guilt as proved."""


@dataclass
class Company:
    """Acts at random and never calls. Other ways of playing start from this."""

    rules: Rules
    case: Case
    dice: Random
    with_cell: bool = False
    notes: list[Answers] = field(init=False)

    def __post_init__(self) -> None:
        self.notes = [{} for _ in self.case.hires]

    def roll(self) -> int:
        return self.dice.randint(1, self.rules.die)

    def take_actions(self, state: State) -> State:
        for _ in range(self.rules.actions):
            state = self.verify(state) or self.pull(state)
        return state

    def pull(self, state: State) -> State:
        return rounds.pull(self.rules, self.case, state, self.dice.choice(state.hires), None, self.roll())

    def verify(self, state: State) -> State | None:
        """None if it would rather Pull."""
        hire = self.dice.choice(state.hires)
        waiting = rounds.verifiable_clues(self.rules, self.case, state, hire)
        if not waiting or self.dice.random() < 0.5:
            return None
        return rounds.verify(self.rules, self.case, state, hire, self.dice.choice(waiting), self.roll())

    def suspects(self, state: State) -> list[int]:
        """The hires that it would point at. With none, it does not call."""
        return []

    def hear(self, state: State, hire: int, answers: Answers) -> None:
        self.notes[hire] |= answers

    def wants_cut(self, state: State, hire: int) -> bool:
        return True

    def after_no_cut(self, state: State) -> State:
        return state

    def knows(self, state: State) -> bool:
        return False


class RandomCompany(Company):
    def suspects(self, state: State) -> list[int]:
        return list(state.hires) if self.dice.randrange(self.rules.rounds_per_stage) == 0 else []


class CarefulCompany(Company):
    """Checks its likeliest suspect, meets a new one each stage, and cuts on proof or at its last chance."""

    def chances(self, state: State) -> dict[int, float]:
        return suspicion(self.rules, self.case, state, self.notes)

    def pull(self, state: State) -> State:
        wanted = ((hire, gate_pull(self.rules, self.case, state, hire)) for hire in self.chances(state))
        hire, kind = next(((hire, kind) for hire, kind in wanted if kind), (state.hires[0], None))
        return rounds.pull(self.rules, self.case, state, hire, kind, self.roll())

    def verify(self, state: State) -> State | None:
        for hire, chance in self.chances(state).items():
            said = self.notes[hire]
            waiting = rounds.verifiable_clues(self.rules, self.case, state, hire)
            promised = [index for index in waiting if said.get(index)]
            useful = promised or [index for index in waiting if index not in said]
            if useful and 1 - SURE < chance < SURE:
                return rounds.verify(
                    self.rules, self.case, state, hire, self.dice.choice(useful), self.roll()
                )
        return None

    def suspects(self, state: State) -> list[int]:
        rules, chances = self.rules, self.chances(state)
        likeliest = next(iter(chances))
        if self.wants_cut(state, likeliest) and may_cut(rules, self.case, state, likeliest):
            return [likeliest]
        if self.holds_a_meeting(state):
            return [next((hire for hire in chances if not self.notes[hire]), likeliest)]
        return []

    def holds_a_meeting(self, state: State) -> bool:
        return state.stage < self.rules.stages and state.round == max(self.rules.rounds_per_stage - 1, 1)

    def hear(self, state: State, hire: int, answers: Answers) -> None:
        # A cell never denies what the table has already heard, so those answers tell nothing.
        stale = state.verified[hire] if self.with_cell else frozenset()
        self.notes[hire] = {index: yes for index, yes in answers.items() if index not in stale} | self.notes[
            hire
        ]

    def wants_cut(self, state: State, hire: int) -> bool:
        is_last_chance = state.top_reached or rounds.round_of_case(self.rules, state) == self.rules.rounds
        return is_last_chance or self.chances(state)[hire] >= SURE

    def knows(self, state: State) -> bool:
        return max(self.chances(state).values()) >= SURE


class DeafCompany(CarefulCompany):
    """Holds the same meetings, and ignores the answers."""

    def hear(self, state: State, hire: int, answers: Answers) -> None:
        pass


class SparingCompany(CarefulCompany):
    """Makes no call before a cut is possible."""

    def holds_a_meeting(self, state: State) -> bool:
        return state.stage >= self.rules.money_from_stage and super().holds_a_meeting(state)


class HastyCompany(CarefulCompany):
    """Cuts its best guess at the first chance, and is careful only once that has gone wrong."""

    def wants_cut(self, state: State, hire: int) -> bool:
        return len(state.hires) == len(self.case.hires) or super().wants_cut(state, hire)


class IncidentMaster(Company):
    doubts = 0
    """Raised by the latest meeting."""

    def take_actions(self, state: State) -> State:
        return self.pull(state)

    def suspects(self, state: State) -> list[int]:
        return would_accuse(self.rules, state)

    def hear(self, state: State, hire: int, answers: Answers) -> None:
        super().hear(state, hire, answers)
        if answers and self.rules.spot_check:
            self.doubts = doubts(self.rules, self.case, hire, answers, self.dice.choice(list(answers)))

    def wants_cut(self, state: State, hire: int) -> bool:
        return has_doubts_enough(self.rules, self.doubts)

    def after_no_cut(self, state: State) -> State:
        return hold_payment(self.rules, state, self.doubts)
