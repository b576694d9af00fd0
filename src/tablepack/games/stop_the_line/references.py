"""Names for `${...}` that follow from the rules, so that nobody types them."""

from collections.abc import Mapping
from typing import Any

from tablepack.extension import Variant
from tablepack.games.stop_the_line.model.rules import follow_ups
from tablepack.games.stop_the_line.seating import headcounts


def references(rules: Mapping[str, Any], variant: Variant) -> dict[str, Any]:
    headcount, moves, fails = headcounts(rules["seats"]), rules["moves"], rules["unconfirmed"]
    # With no Company to confer, a stage takes half as long.
    solo_minutes = (rules["stage_minutes"] + 1) // 2
    return {
        "players": headcount.get(str(variant.get("mode")), headcount["both"]),
        "tier": {"first": rules["tiers"][0], "last": rules["tiers"][-1]},
        "play_minutes": rules["stages"] * rules["stage_minutes"],
        "comrades_minutes": {"stage": solo_minutes, "play": rules["stages"] * solo_minutes},
        "timer_minutes": solo_minutes if variant.get("mode") == "comrades" else rules["stage_minutes"],
        "clue_count": {
            "each": sum(rules["clues"].values()),
            "follow_ups": follow_ups(rules),
            "deck": sum(rules["clues"].values()) * rules["hires"],
        },
        "move": {
            "names": [move["name"] for move in moves],
            "payoffs": [move["payoff"] for move in moves],
            "surfaces": [move["surfaces"] for move in moves],
            "risks": [f"{move['surfaces']} ({move['name']})" for move in moves],
            "unrepeatable": [move["name"] for move in moves if not move.get("repeats", True)],
        },
        "proof": fails["decoy"] + 1,
        "cleared": follow_ups(rules) - fails["operator"] + 1,
    }
