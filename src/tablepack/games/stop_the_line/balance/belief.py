"""How likely each hire is to be the operator, on what the Company has heard."""

from functools import cache
from math import comb
from typing import NamedTuple

from tablepack.games.stop_the_line.model.rules import Rules

Notes = dict[int, bool]
"""For each clue of a hire that the Company has heard about, whether the news was good."""


class _Heard(NamedTuple):
    """A hire's clues, counted by what is known of them."""

    passed: int
    failed: int
    """These failed, and were never asked about."""
    admitted: int
    lies: int
    promised: int
    """These were answered with a yes that has not been checked."""


def odds_of_guilt(rules: Rules, checks: Notes, answers: Notes) -> float:
    mix = (rules.follow_ups, rules.operator_unconfirmed, rules.decoy_unconfirmed, rules.lies)
    return _odds(_heard(checks, answers), *mix)


def _heard(checks: Notes, answers: Notes) -> _Heard:
    checked = set(checks)
    failed = {index for index, passes in checks.items() if not passes}
    yeses = {index for index, is_yes in answers.items() if is_yes}
    return _Heard(
        passed=len(checked - failed),
        failed=len(failed - set(answers)),
        admitted=len(answers) - len(yeses),
        lies=len(failed & yeses),
        promised=len(yeses - checked),
    )


_TINY = 1e-9
"""It stands in for no chance at all, so that proof can be divided by it."""


@cache
def _odds(heard: _Heard, follow_ups: int, operator_fails: int, decoy_fails: int, most_lies: int) -> float:
    """Say how many times likelier the operator is than a decoy to have shown all this."""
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
