"""The numbers of rules.yaml, typed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True)
class Move:
    payoff: int
    surfaces: int
    repeats: bool = True
    """Two moves that do not repeat cannot be made in two rounds running."""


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
    skipped_round_payoff: int
    payoff_min: int
    payoff_max: int
    exposure_max: int
    caught_early: int
    caught_in_time: int
    tie_wait_rounds: int
    top_tier: int
    die: int
    moves: tuple[Move, ...]
    gains: tuple[int, ...]
    follow_ups: int
    operator_unconfirmed: int
    decoy_unconfirmed: int
    questions: int
    lies: int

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
            skipped_round_payoff=rules["skipped_round_payoff"],
            payoff_min=rules["payoff"]["min"],
            payoff_max=rules["payoff"]["max"],
            exposure_max=rules["exposure"]["max"],
            caught_early=rules["caught"]["early"],
            caught_in_time=rules["caught"]["in_time"],
            tie_wait_rounds=rules["tie_wait_rounds"],
            top_tier=len(rules["tiers"]) - 1,
            die=rules["die"],
            moves=moves_of(rules),
            gains=gains_by_stage(rules),
            follow_ups=follow_ups(rules),
            operator_unconfirmed=rules["unconfirmed"]["operator"],
            decoy_unconfirmed=rules["unconfirmed"]["decoy"],
            questions=rules["meeting"]["questions"],
            lies=rules["lies_per_meeting"],
        )


def follow_ups(rules: Mapping[str, Any]) -> int:
    """Count the clues of one hire that have a check."""
    return int(rules["clues"]["record"] + rules["clues"]["money"])


def moves_of(rules: Mapping[str, Any]) -> tuple[Move, ...]:
    return tuple(Move(each["payoff"], each["surfaces"], each.get("repeats", True)) for each in rules["moves"])


def gains_by_stage(rules: Mapping[str, Any]) -> tuple[int, ...]:
    """Give what a round of each stage gains when nobody plays the cell. The last number goes on."""
    gains = list(rules["gains"])
    return tuple(gains[min(stage, len(gains) - 1)] for stage in range(rules["stages"]))


def moves_after(moves: tuple[Move, ...], last: Move | None) -> list[Move]:
    return [move for move in moves if move.repeats or last is None or last.repeats]


def boldest_run(moves: tuple[Move, ...], rounds: int, last: Move | None = None) -> list[Move]:
    """List the move that gains most, in each of so many rounds."""
    run: list[Move] = []
    for _ in range(rounds):
        run.append(last := max(moves_after(moves, last) or moves, key=lambda move: move.payoff))
    return run
