"""Lists that the templates print, worked out from one audience's view of the data."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from tablepack.extension import Variant
from tablepack.games.stop_the_line.seating import SIDES_SEATED
from tablepack.games.stop_the_line.solutions import answers, solved

Data = Mapping[str, Any]

_BOARD_MARKERS = ("payoff", "exposure", "tier", "round")


def context(data: Data, variant: Variant, audience: str) -> Data:
    rules, hires, questions = data["rules"], data["case"]["hires"], data["questions"]
    seated = SIDES_SEATED.get(str(variant["mode"]), SIDES_SEATED["both"])
    found: dict[str, Any] = {
        "seated_sides": seated,
        "clue_cards": _clue_cards(hires),
        "role_cards": _role_cards(data["roles"]["roles"], {side: rules["seats"][side] for side in seated}),
        "call_tokens": _call_tokens(
            rules, ("company",) if variant["mode"] == "company" else ("company", "cell")
        ),
        "board_markers": [{"kind": kind} for kind in _BOARD_MARKERS],
        "question_slips": _call_tokens(rules, ("company",)),
        "question_texts": {each["id"]: each["text"] for bank in questions["banks"].values() for each in bank},
    }
    if audience in ("facilitator", "cell"):
        found["solutions"] = _Solutions(data)
    if audience == "facilitator":
        found["badges"] = {rule["id"]: _badges(rule) for rule in rules["register"]}
        found["control_names"] = {control["id"]: control["name"] for control in data["controls"]["controls"]}
        found["bank_draw"] = _draw("bank", list(questions["banks"]), rules["die"])
        found["draws"] = found["solutions"][0]["draws"]
    return found


class _Solutions(Sequence[Data]):
    """Worked out when a template first asks, which spares `check` the work."""

    def __init__(self, data: Data) -> None:
        self._data = data

    @cached_property
    def _all(self) -> list[Data]:
        return [_for_print(each, self._data) for each in solved(self._data["case"])]

    def __getitem__(self, index: Any) -> Any:
        return self._all[index]

    def __len__(self) -> int:
        return len(self._all)


def _for_print(solution: Data, data: Data) -> Data:
    hires = [{**hire, "replies": answers(hire, data["questions"])} for hire in solution["hires"]]
    return {**solution, "hires": hires, "draws": _draws(hires, data["rules"]["die"])}


def _clue_cards(hires: Sequence[Data]) -> list[Data]:
    return [
        {"id": f"{hire['number']}-{letter}", "letter": letter, "hire": hire, "clue": clue}
        for hire in hires
        for letter, clue in zip(ascii_uppercase, hire["clues"], strict=False)
    ]


def _role_cards(roles: Sequence[Data], seats: Data) -> list[Data]:
    return [
        {
            "id": role["id"],
            "name": role["name"],
            "role": role,
            "seat": seat,
            "always_seated": seat <= limits["min"],
        }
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


def _badges(rule: Data) -> list[str]:
    return [rule[key] for key in ("status", "effects") if key in rule]


def _draws(hires: Sequence[Data], die: int) -> Data:
    return {
        "hires": _draw("hire", hires, die),
        "decoys": _draw("hire", [hire for hire in hires if not hire["operator"]], die),
    }


def _draw(key: str, choices: Sequence[object], die: int) -> list[Data]:
    """An equal run of faces for each choice. Faces left over are rolled again."""
    faces = die // max(len(choices), 1)
    return [{key: each, "low": n * faces + 1, "high": (n + 1) * faces} for n, each in enumerate(choices)]
