"""Names for `${...}` that follow from the rules, so that nobody types them."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tablepack.extension import Variant
from tablepack.games.stop_the_line.model.calls import cut, pay
from tablepack.games.stop_the_line.model.reach import first_cut
from tablepack.games.stop_the_line.model.rounds import end_round
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case, State
from tablepack.games.stop_the_line.model.vote import Ballots, suspect
from tablepack.games.stop_the_line.seating import headcounts, seatings

_TIED_COUNT = (0, 0, 1, 1, None)
_RECOUNT = (0, 0, 0, 1, None)


def references(data: Mapping[str, Any], variant: Variant) -> dict[str, Any]:
    rules = Rules.from_data(data)
    headcount = headcounts(data["seats"])
    clues_each = sum(data["clues"].values())
    # With no Company to confer, a stage takes half as long.
    solo_minutes = (data["stage_minutes"] + 1) // 2
    return {
        "headcount": headcount,
        "players": headcount.get(str(variant.get("mode")), headcount["both"]),
        "seatings": [seating._asdict() for seating in seatings(data["seats"])],
        "tier": {"first": rules.tiers[0], "last": rules.tiers[-1]},
        "decoys": data["hires"] - 1,
        "rounds": rules.rounds,
        "play_minutes": rules.stages * data["stage_minutes"],
        "comrades_minutes": {"stage": solo_minutes, "play": rules.stages * solo_minutes},
        "clue_count": {
            "each": clues_each,
            "follow_ups": rules.follow_ups,
            "deck": clues_each * data["hires"],
        },
        "move": {
            "names": [move["name"] for move in data["moves"]],
            "payoffs": [move.payoff for move in rules.moves],
            "surfaces": [move.surfaces for move in rules.moves],
            "unrepeatable": [move["name"] for move in data["moves"] if not move.get("repeats", True)],
        },
        "action_percent": round(100 * (rules.die - rules.target + 1) / rules.die),
        "proof": rules.decoy_unconfirmed + 1,
        "cleared": rules.follow_ups - rules.operator_unconfirmed + 1,
        "example": _worked_call(rules, Case.blank(data)),
    }


@lru_cache(maxsize=8)
def _worked_call(rules: Rules, case: Case) -> dict[str, Any]:
    """A call at the first chance of a cut, ending either way. Rules that allow no cut have no example."""
    accused = suspect(_TIED_COUNT, lambda _: _RECOUNT)
    assert accused is not None
    steady_move = sorted(rules.moves, key=lambda move: move.payoff)[(len(rules.moves) - 1) // 2]
    before = first_cut(rules, case, accused, [steady_move] * rules.rounds)
    if before is None:
        return {}
    called = pay(rules, before, "company")
    guilty, innocent = case._replace(operator=accused), case._replace(operator=accused + 1)
    wrongful = end_round(rules, innocent, cut(rules, innocent, called, accused))
    return {
        "stage": before.stage,
        "before": _board(rules, before),
        "called": _board(rules, called),
        "round": before.round,
        "count": _tally(_TIED_COUNT),
        "recount": _tally(_RECOUNT),
        "cut": _board(rules, cut(rules, guilty, called, accused)),
        "wrongful": _board(rules, wrongful),
    }


def _board(rules: Rules, state: State) -> dict[str, int | str]:
    tier = rules.tiers[state.tier]
    return {"payoff": state.payoff, "exposure": state.exposure, "tier": tier, "stage": state.stage}


def _tally(ballots: Ballots) -> dict[str, int]:
    fingers = Counter(ballots)
    return {"first": fingers[0], "second": fingers[1], "abstain": fingers[None]}
