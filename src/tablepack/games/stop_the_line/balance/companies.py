"""Ways to play the Company. None looks at the operator, or at a follow-up that it has not heard."""

from dataclasses import dataclass
from random import Random

from tablepack.games.stop_the_line.model import rounds
from tablepack.games.stop_the_line.model.calls import may_cut
from tablepack.games.stop_the_line.model.incident_master import would_accuse
from tablepack.games.stop_the_line.model.reach import gate_pull
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case, State


@dataclass
class Company:
    """Acts at random and never calls. Other ways of playing start from this."""

    rules: Rules
    case: Case
    dice: Random

    def roll(self) -> int:
        return self.dice.randint(1, self.rules.die)

    def act(self, state: State) -> State:
        hire = self.dice.choice(state.hires)
        waiting = rounds.verifiable_clues(self.rules, self.case, state, hire)
        if waiting and self.dice.random() < 0.5:
            return rounds.verify(self.rules, self.case, state, hire, self.dice.choice(waiting), self.roll())
        return rounds.pull(self.rules, self.case, state, hire, None, self.roll())

    def suspects(self, state: State) -> list[int]:
        """The hires that it would point at. With none, it does not call."""
        return []


class RandomCompany(Company):
    def suspects(self, state: State) -> list[int]:
        return list(state.hires) if self.dice.randrange(self.rules.rounds_per_stage) == 0 else []


class CarefulCompany(Company):
    def act(self, state: State) -> State:
        rules, case = self.rules, self.case
        candidates = self._candidates(state)
        for hire in candidates if len(candidates) > 1 else ():
            if waiting := rounds.verifiable_clues(rules, case, state, hire):
                return rounds.verify(rules, case, state, hire, self.dice.choice(waiting), self.roll())
        hire = candidates[0]
        return rounds.pull(rules, case, state, hire, gate_pull(rules, case, state, hire), self.roll())

    def suspects(self, state: State) -> list[int]:
        candidates = self._candidates(state)
        is_last_chance = state.top_reached or rounds.round_of_case(self.rules, state) == self.rules.rounds
        is_ready = len(candidates) == 1 or is_last_chance
        return candidates[:1] if is_ready and may_cut(self.rules, self.case, state, candidates[0]) else []

    def _candidates(self, state: State) -> list[int]:
        """Hires whom the follow-ups have not cleared, likeliest first."""
        most_confirmed = self.rules.follow_ups - self.rules.operator_unconfirmed
        suspicion = {}
        for hire in state.hires:
            confirmed = sum(self.case.hires[hire][index].confirmed for index in state.verified[hire])
            unconfirmed = len(state.verified[hire]) - confirmed
            if unconfirmed > self.rules.decoy_unconfirmed:
                return [hire]
            if confirmed <= most_confirmed:
                suspicion[hire] = (unconfirmed - confirmed, len(state.revealed[hire]))
        return sorted(suspicion, key=suspicion.__getitem__, reverse=True) or list(state.hires)


class IncidentMaster(Company):
    def act(self, state: State) -> State:
        return rounds.pull(self.rules, self.case, state, self.dice.choice(state.hires), None, self.roll())

    def suspects(self, state: State) -> list[int]:
        return would_accuse(self.rules, state)
