"""What the templates print and the tracks take their levels from, out of one audience's view of the data."""

from collections.abc import Mapping
from typing import Any

from tablepack.extension import Variant
from tablepack.games.stop_the_line import pieces
from tablepack.games.stop_the_line.case_card import case_card, with_answers
from tablepack.games.stop_the_line.model.rules import gains_by_stage
from tablepack.games.stop_the_line.seating import SIDES_SEATED
from tablepack.games.stop_the_line.solutions import solved

Data = Mapping[str, Any]


def context(data: Data, variant: Variant, audience: str) -> Data:
    rules, questions, case = data["rules"], data["questions"], data["case"]
    seated = SIDES_SEATED.get(str(variant["mode"]), SIDES_SEATED["both"])
    role_cards = pieces.role_cards(data["roles"]["roles"], {side: rules["seats"][side] for side in seated})
    found: dict[str, Any] = {
        "seated_sides": seated,
        "seatings": pieces.seatings_with_spare_roles(rules["seats"], role_cards),
        "role_cards": role_cards,
        "clue_cards": pieces.clue_cards(case["hires"]),
        "ranked_moves": pieces.ranked_moves(rules["moves"]),
        "call_tokens": pieces.call_tokens(rules, SIDES_SEATED["both"] if "cell" in seated else seated),
        "question_slips": pieces.call_tokens(rules, ("company",)),
        "board": (board := pieces.board(rules)),
        "board_markers": [{"kind": kind} for kind in board],
        "stripes": pieces.STRIPES,
        "question_texts": {each["id"]: each["text"] for bank in questions["banks"].values() for each in bank},
        "stage_list": [{"title": str(n), "gain": gain} for n, gain in enumerate(gains_by_stage(rules), 1)],
    }
    if audience in ("facilitator", "cell"):
        found["solutions"] = [with_answers(each, questions) for each in solved(case)]
    if audience == "facilitator":
        for stage, scene in zip(found["stage_list"], case["scenes"], strict=False):
            stage |= {"heading": scene["title"], "scene": scene["text"]}
        found["control_names"] = {control["id"]: control["name"] for control in data["controls"]["controls"]}
        found["case_cards"] = [case_card(each, data, found["control_names"]) for each in found["solutions"]]
    return found
