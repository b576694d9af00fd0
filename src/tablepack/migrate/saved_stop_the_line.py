"""What a saved copy of Stop the Line needs, and today's extension no longer gives."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tablepack.extension import Extension, Variant
from tablepack.migrate.reading import Data, Reading
from tablepack.migrate.saved_games import is_saved_copy_of


def restore_names(reading: Reading) -> None:
    if is_saved_copy_of("stop-the-line", reading):
        reading.extension_changes.append(_without_todays_rules)
        reading.add_references(_references)
        reading.add_template_names(_template_names)


def _without_todays_rules(today: Extension) -> Extension:
    """It prints nothing that is made from the keys it lacks, and the simulation is not of its rules."""

    def context(data: Data, variant: Variant, audience: str) -> Data:
        blank = defaultdict[str, str](str)
        lacking = {
            "rules": {**data["rules"], "gains": [0]},
            "players_text": {"verdicts": blank},
            "facilitator_text": {"case_card": {"parts": blank, "no_costs": "", "no_line": ""}},
        }
        return today.context({**data, **lacking}, variant, audience) if today.context else {}

    return replace(today, context=context, balance=None)


def _references(today: Data, rules: Data) -> Data:
    company, cell = rules["seats"]["company"], rules["seats"]["cell"]
    both = {end: company[end] + cell[end] for end in ("min", "max")}
    return {
        "headcount": {"company": company, "comrades": cell, "both": both},
        "decoys": rules["hires"] - 1,
        "rounds": rules["stages"] * rules["rounds_per_stage"],
        "action_percent": round(100 * (rules["die"] - rules["action"]["target"] + 1) / rules["die"]),
        "example": _worked_call(rules),
    }


def _worked_call(rules: Data) -> Data:
    """The Company calls as money clues open, after middling moves and Pulls that all succeed."""
    stage, tiers, track = rules["gate"]["money_from_stage"], rules["tiers"], rules["payoff"]
    rounds = (stage - 1) * rules["rounds_per_stage"] + 1
    gains = sorted(move["payoff"] for move in rules["moves"])
    payoff = min(track["min"] + rounds * gains[(len(gains) - 1) // 2], track["max"])
    tier = tiers[min(rounds * rules["action"].get("per_round", 1), len(tiers) - 1)]
    before = {"payoff": payoff, "exposure": 0, "tier": tier, "stage": stage}
    paid = max(payoff + rules["call"]["payoff"], track["min"])
    called = before | {"payoff": paid, "exposure": rules["call"]["exposure"]}
    wrongful = called | {"exposure": called["exposure"] + rules["wrongful"]["exposure"], "tier": tiers[0]}
    if stage < rules["stages"]:
        skipped = (rules["rounds_per_stage"] - 1) * rules.get("skipped_round_payoff", 0)
        wrongful |= {"payoff": min(paid + skipped, track["max"]), "stage": stage + 1}
    boards = {"before": before, "called": called, "cut": called, "wrongful": wrongful}
    count, recount = {"first": 2, "second": 2, "abstain": 1}, {"first": 3, "second": 1, "abstain": 1}
    return {"stage": stage, "round": 1, "count": count, "recount": recount, **boards}


def _template_names(today: Data, data: Data, variant: Variant) -> Data:
    rules, die = data["rules"], data["rules"]["die"]
    markers = [each for each in today["board_markers"] if each["kind"] != "stage"]
    # Any round might bring a Verify, with either verdict.
    tags = 0 if variant["mode"] == "comrades" else data["rounds"]
    verdicts = [{"kind": kind} for kind in ("confirmed", "unconfirmed") for _ in range(tags)]
    names = {"board_markers": markers, "markers": markers + verdicts}
    if "case_cards" not in today:
        return names
    solutions = [each | {"draws": _draws(each["hires"], die)} for each in today["solutions"]]
    return names | {
        "solutions": solutions,
        "draws": solutions[0]["draws"],
        "bank_draw": _draw("bank", list(data["questions"]["banks"]), die),
        "badges": {r["id"]: [r[key] for key in ("status", "effects") if key in r] for r in rules["register"]},
    }


def _draws(hires: Sequence[Data], die: int) -> Data:
    decoys = [hire for hire in hires if not hire["operator"]]
    return {"hires": _draw("hire", hires, die), "decoys": _draw("hire", decoys, die)}


def _draw(key: str, choices: Sequence[object], die: int) -> list[Data]:
    """Give each choice an equal run of faces. Those left over are rolled again."""
    faces = die // max(len(choices), 1)
    return [{key: each, "low": n * faces + 1, "high": (n + 1) * faces} for n, each in enumerate(choices)]
