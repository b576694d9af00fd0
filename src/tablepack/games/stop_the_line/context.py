"""Lists that the templates print, worked out from one audience's view of the data."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from tablepack.extension import Variant

Data = Mapping[str, Any]

_BOARD_MARKERS = ("payoff", "exposure", "tier", "round")


def context(data: Data, variant: Variant, audience: str) -> Data:
    rules, hires = data["rules"], data["case"]["hires"]
    public = {
        "clue_cards": _clue_cards(hires),
        "role_cards": _role_cards(data["roles"]["roles"], rules["seats"]),
        "call_tokens": _call_tokens(
            rules, ("company",) if variant["mode"] == "company" else ("company", "cell")
        ),
        "markers": _markers(rules, has_verify=variant["mode"] != "comrades"),
        "question_slips": _call_tokens(rules, ("company",)),
    }
    if audience != "facilitator":
        return public
    return public | {
        "badges": {rule["id"]: _badges(rule) for rule in rules["register"]},
        "control_names": {control["id"]: control["name"] for control in data["controls"]["controls"]},
        "draws": {
            "hires": _draw(hires, rules["die"]),
            "decoys": _draw([hire for hire in hires if not hire["operator"]], rules["die"]),
        },
    }


def _clue_cards(hires: Sequence[Data]) -> list[Data]:
    return [
        {"id": f"{hire['number']}-{letter}", "letter": letter, "hire": hire, "clue": clue}
        for hire in hires
        for letter, clue in zip(ascii_uppercase, hire["clues"], strict=False)
    ]


def _role_cards(roles: Sequence[Data], seats: Data) -> list[Data]:
    return [
        {"id": role["id"], "role": role, "seat": seat, "always_seated": seat <= limits["min"]}
        for side, limits in seats.items()
        for seat, role in enumerate([role for role in roles if role["side"] == side][: limits["max"]], 1)
    ]


def _call_tokens(rules: Data, sides: Sequence[str]) -> list[Data]:
    return [
        {"side": side, "stage": stage}
        for side in sides
        for stage in range(1, rules["stages"] + 1)
        for _ in range(rules["call"]["per_stage"])
    ]


def _markers(rules: Data, has_verify: bool) -> list[Data]:
    # Any round might bring a Verify, with either verdict.
    tags = rules["stages"] * rules["rounds_per_stage"] if has_verify else 0
    return [{"kind": kind} for kind in (*_BOARD_MARKERS, *["confirmed"] * tags, *["unconfirmed"] * tags)]


def _badges(rule: Data) -> list[str]:
    return [rule[key] for key in ("status", "effects") if key in rule]


def _draw(hires: Sequence[Data], die: int) -> list[Data]:
    """An equal run of faces for each hire. Faces left over are rolled again."""
    faces = die // max(len(hires), 1)
    return [{"hire": hire, "low": n * faces + 1, "high": (n + 1) * faces} for n, hire in enumerate(hires)]
