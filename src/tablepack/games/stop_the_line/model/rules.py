"""The public numbers of rules.yaml, typed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from tablepack.extension import written


@dataclass(frozen=True)
class Move:
    id: str
    payoff: int
    surfaces: int
    repeats: bool = True
    """Whether it may be played in two rounds running."""


@dataclass(frozen=True)
class SpotCheck:
    """How the IM's Company weighs a meeting (P19)."""

    doubts_to_cut: int
    payoff: int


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
    questions: int
    lies: int
    actions: int
    tier_after_verify: str | None
    skipped_round_payoff: int
    schedule_surfaces_evenly: bool
    decoy_by_die: bool
    spot_check: SpotCheck | None

    @classmethod
    def from_data(cls, rules: Mapping[str, Any]) -> Self:
        # A translation may word a tier otherwise where a rule names it.
        tiers, action = {written(name): name for name in rules["tiers"]}, rules["action"]
        after_verify = action.get("tier_after_verify")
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
            verify_from=tiers.get(written(action["verify_from"]), action["verify_from"]),
            die=rules["die"],
            target=action["target"],
            moves=tuple(
                Move(m["id"], m["payoff"], m["surfaces"], m.get("repeats", True)) for m in rules["moves"]
            ),
            follow_ups=rules["clues"]["record"] + rules["clues"]["money"],
            operator_unconfirmed=rules["unconfirmed"]["operator"],
            decoy_unconfirmed=rules["unconfirmed"]["decoy"],
            questions=rules["meeting"]["questions"],
            lies=rules["lies_per_meeting"],
            actions=action["per_round"],
            tier_after_verify=tiers.get(written(after_verify), after_verify),
            skipped_round_payoff=rules["skipped_round_payoff"],
            schedule_surfaces_evenly=rules["schedule_surfaces"] == "evenly",
            decoy_by_die=rules["decoy_by_die"],
            spot_check=SpotCheck(**rules["spot_check"]) if "spot_check" in rules else None,
        )

    @property
    def clean(self) -> int:
        """The top tier, counting from 0."""
        return len(self.tiers) - 1

    @property
    def rounds(self) -> int:
        return self.stages * self.rounds_per_stage

    def moves_after(self, last: str | None) -> list[Move]:
        return [move for move in self.moves if move.repeats or move.id != last] or list(self.moves)

    def boldest_after(self, last: str | None) -> Move:
        return max(self.moves_after(last), key=lambda move: move.payoff)

    def boldest_run(self, rounds: int, last: str | None = None) -> list[Move]:
        """The move that gains most, in each of so many rounds."""
        run: list[Move] = []
        for _ in range(rounds):
            run.append(self.boldest_after(run[-1].id if run else last))
        return run

    def scheduled(self, ids: list[str]) -> tuple[Move, ...]:
        by_id = {move.id: move for move in self.moves}
        return tuple(by_id[name] for name in ids)
