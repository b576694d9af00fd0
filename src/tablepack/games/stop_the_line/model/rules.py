"""The public numbers of rules.yaml, typed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True)
class Move:
    id: str
    payoff: int
    surfaces: int


@dataclass(frozen=True)
class Rules:
    stages: int
    rounds_per_stage: int
    calls_per_stage: int
    call_payoff: int
    call_exposure: int
    gate_clues: int
    money_from_stage: int
    wrongful_exposure: int
    payoff_min: int
    payoff_max: int
    exposure_max: int
    tie_wait_rounds: int
    tiers: tuple[str, ...]
    verify_from: str
    die: int
    target: int
    moves: tuple[Move, ...]
    follow_ups: int
    operator_unconfirmed: int
    decoy_unconfirmed: int

    @classmethod
    def from_data(cls, rules: Mapping[str, Any]) -> Self:
        return cls(
            stages=rules["stages"],
            rounds_per_stage=rules["rounds_per_stage"],
            calls_per_stage=rules["call"]["per_stage"],
            call_payoff=rules["call"]["payoff"],
            call_exposure=rules["call"]["exposure"],
            gate_clues=rules["gate"]["clues"],
            money_from_stage=rules["gate"]["money_from_stage"],
            wrongful_exposure=rules["wrongful"]["exposure"],
            payoff_min=rules["payoff"]["min"],
            payoff_max=rules["payoff"]["max"],
            exposure_max=rules["exposure"]["max"],
            tie_wait_rounds=rules["tie_wait_rounds"],
            tiers=tuple(rules["tiers"]),
            verify_from=rules["action"]["verify_from"],
            die=rules["die"],
            target=rules["action"]["target"],
            moves=tuple(Move(move["id"], move["payoff"], move["surfaces"]) for move in rules["moves"]),
            follow_ups=rules["clues"]["record"] + rules["clues"]["money"],
            operator_unconfirmed=rules["unconfirmed"]["operator"],
            decoy_unconfirmed=rules["unconfirmed"]["decoy"],
        )

    @property
    def clean(self) -> int:
        """The top tier, counting from 0."""
        return len(self.tiers) - 1

    @property
    def rounds(self) -> int:
        return self.stages * self.rounds_per_stage

    @property
    def boldest_move(self) -> Move:
        return max(self.moves, key=lambda move: move.payoff)

    def scheduled(self, ids: list[str]) -> tuple[Move, ...]:
        by_id = {move.id: move for move in self.moves}
        return tuple(by_id[name] for name in ids)
