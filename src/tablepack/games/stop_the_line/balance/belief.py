"""How likely each hire is to be the operator, on what the Company has heard."""

from functools import cache
from math import comb
from typing import NamedTuple

from tablepack.games.stop_the_line.model.meeting import Answers
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case, State


class _Heard(NamedTuple):
    """A hire's clues, counted by what is known of them."""

    passed: int
    failed: int
    """Failed, and never asked about."""
    admitted: int
    lies: int
    promised: int
    """Answered with a yes that has not been checked."""


def suspicion(rules: Rules, case: Case, state: State, notes: list[Answers]) -> dict[int, float]:
    """Each remaining hire's chance, likeliest first."""
    mix = (rules.follow_ups, rules.operator_unconfirmed, rules.decoy_unconfirmed, rules.lies)
    odds = {hire: _odds(_heard(case, state, hire, notes[hire]), *mix) for hire in state.hires}
    ranked = sorted(odds, key=lambda hire: (-odds[hire], -len(state.revealed[hire])))
    total = sum(odds.values())
    return {hire: odds[hire] / total for hire in ranked}


def _heard(case: Case, state: State, hire: int, answers: Answers) -> _Heard:
    checked = state.verified[hire]
    failed = {index for index in checked if not case.hires[hire][index].confirmed}
    yeses = {index for index, is_yes in answers.items() if is_yes}
    return _Heard(
        passed=len(checked - failed),
        failed=len(failed - set(answers)),
        admitted=len(answers) - len(yeses),
        lies=len(failed & yeses),
        promised=len(yeses - checked),
    )


_TINY = 1e-9
"""Stands in for no chance at all, so that proof can be divided by it."""


@cache
def _odds(heard: _Heard, follow_ups: int, operator_fails: int, decoy_fails: int, most_lies: int) -> float:
    """How many times likelier the operator is than a decoy to have shown all this."""
    bad = heard.failed + heard.admitted + heard.lies
    prepared = min(most_lies, operator_fails)
    unknown = follow_ups - sum(heard)

    def chance_of(known_bad: int, fails: int) -> float:
        return _ways(unknown, fails - known_bad) / comb(follow_ups, fails)

    def chance_of_telling(lies: int) -> float:
        """The cover story denies some of the operator's failures, and admits the rest."""
        unasked = operator_fails - lies - heard.admitted
        return _ways(unasked, prepared - lies) / comb(operator_fails, prepared)

    operator = sum(
        comb(heard.promised, false)
        * chance_of(bad + false, operator_fails)
        * chance_of_telling(heard.lies + false)
        for false in range(heard.promised + 1)
    )
    decoy = 0 if heard.lies else chance_of(bad, decoy_fails)
    return max(operator, _TINY) / max(decoy, _TINY)


def _ways(among: int, chosen: int) -> int:
    return comb(among, chosen) if 0 <= chosen <= among else 0
