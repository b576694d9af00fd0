"""The tracks of one game, and what moves them. Choices and what lies on the table are arguments."""

from typing import Literal

from tablepack.games.stop_the_line.model.rules import Rules

Side = Literal["company", "cell"]


class Board:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.payoff, self.exposure, self.tier, self.stage = rules.payoff_min, 0, 0, 0
        self.operator_cut = self.decoy_cut = self.topped = self.is_closed = False
        self._open_stage()

    def begin_round(self, gain: int) -> None:
        self.round += 1
        self._gain(gain)

    def move_tier(self, steps: int) -> None:
        self.tier = min(max(self.tier + steps, 0), self.rules.top_tier)

    def may_call(self, side: Side) -> bool:
        return self.calls[side] > 0 and self.is_under_way

    def im_accuses(self, is_tied: bool) -> bool:
        """Say whether the IM, as the Company, calls now (S25, S26)."""
        must_wait = is_tied and self.round <= self.rules.tie_wait_rounds
        return self.may_call("company") and self.tier == self.rules.top_tier and not must_wait

    def call(self, side: Side) -> None:
        self.calls[side] -= 1
        self._gain(self.rules.call_payoff)
        self._expose(self.rules.call_exposure)

    def cut(self, is_operator: bool) -> None:
        """Either cut ends the round, and a wrongful one the stage or the case (S21 to S23)."""
        if is_operator:
            self.operator_cut = True
            self.end_round()
            return
        self.decoy_cut = True
        self._expose(self.rules.wrongful_exposure)
        if self.is_last_stage:
            self.is_closed = True
        else:
            self.tier = 0
            self._gain_for_skipped_rounds()
            self.round = self.rules.rounds_per_stage
            self.end_round()

    def end_round(self) -> None:
        is_stage_over = self.round == self.rules.rounds_per_stage
        if self.operator_cut or self.is_paid or (is_stage_over and self.is_last_stage):
            self.is_closed = True
        elif is_stage_over:
            self._open_stage()

    def close_early(self) -> None:
        self._gain_for_skipped_rounds()
        self.is_closed = True

    @property
    def is_under_way(self) -> bool:
        return (self.stage, self.round) != (1, 0) and not self.is_closed

    @property
    def is_last_stage(self) -> bool:
        return self.stage == self.rules.stages

    @property
    def is_money_open(self) -> bool:
        return self.stage >= self.rules.money_from_stage

    @property
    def is_paid(self) -> bool:
        return self.topped and not self.operator_cut

    @property
    def company_wins(self) -> bool:
        return self.operator_cut and not self.decoy_cut

    def ending(self, names_operator: bool) -> str:
        """Give the `id` of a row of endings.yaml. A Company that is out of calls is asked for a name."""
        if self.operator_cut:
            if self.payoff <= self.rules.caught_early:
                return "caught-early"
            return "caught-in-time" if self.payoff <= self.rules.caught_in_time else "caught-late"
        if names_operator and not self.calls["company"] and not self.decoy_cut:
            return "known"
        return "paid-in-full" if self.is_paid else "still-inside"

    def _open_stage(self) -> None:
        self.stage, self.round = self.stage + 1, 0
        self.calls = dict.fromkeys(("company", "cell"), self.rules.calls_per_stage)

    def _gain_for_skipped_rounds(self) -> None:
        self._gain(self.rules.skipped_round_payoff * (self.rules.rounds_per_stage - self.round))

    def _gain(self, gain: int) -> None:
        self.payoff = min(max(self.payoff + gain, self.rules.payoff_min), self.rules.payoff_max)
        self.topped |= self.payoff == self.rules.payoff_max

    def _expose(self, harm: int) -> None:
        self.exposure = min(self.exposure + harm, self.rules.exposure_max)
