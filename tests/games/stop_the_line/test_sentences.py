"""Each rule number, at every value that its schema allows, trips a check or leaves the sentences true."""

import json
from copy import deepcopy
from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest
import yaml
from support import CHECKOUT, folded

from tablepack.games.stop_the_line import EXTENSION, checks
from tablepack.games.stop_the_line.balance.report import balance
from tablepack.games.stop_the_line.seating import seatings
from tablepack.games.stop_the_line.solutions import solved

GAME = CHECKOUT / "content/stop-the-line"
SCHEMA = json.loads((CHECKOUT / "schemas/stop-the-line/rules.json").read_bytes())
DATA = {path.stem: yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in GAME.glob("*.yaml")}
DATA["cases"] = {path.stem: yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in GAME.glob("cases/*")}
CHECKS = [each for each in checks.CHECKS if "rules" in each.needs and set(each.needs) <= set(DATA)]


def bigger_is_riskier(named):
    pairs = permutations(named["moves"], 2)
    return all(a["surfaces"] > b["surfaces"] for a, b in pairs if a["payoff"] > b["payoff"])


def failures(hire):
    return sum(clue.get("confirmed") is False for clue in hire["clues"])


def passes(hire):
    return sum(clue.get("confirmed") is True for clue in hire["clues"])


def lies(hire):
    return sum(
        clue["answer"].startswith("Yes") > clue["confirmed"] for clue in hire["clues"] if "answer" in clue
    )


def only_the_operator_gives_proof(named):
    return all((failures(hire) >= named["proof"]) == hire["operator"] for hire in HIRES)


def only_a_decoy_is_cleared(named):
    return all((passes(hire) >= named["cleared"]) != hire["operator"] for hire in HIRES)


HIRES = [hire for case in DATA["cases"].values() for each in solved(case) for hire in each["hires"]]

# Sentences that claim more than the numbers in them, and what must hold for each to be true.
CLAIMS = {
    "The bigger the move, the likelier": bigger_is_riskier,
    "${proof|words}** of one hire’s clues that failed or were answered No": only_the_operator_gives_proof,
    "A hire who passes ${cleared|words} is innocent": only_a_decoy_is_cleared,
    "the operator’s story holds ${lies_per_meeting": lambda named: all(
        lies(hire) == named["lies_per_meeting"] * hire["operator"] for hire in HIRES
    ),
    "Every hire has ${clue_count.each|words} clues": lambda named: all(
        len(hire["clues"]) == named["clue_count"]["each"] for hire in HIRES
    ),
    "Every hire can meet the gate": lambda named: named["gate"]["clues"] <= named["clue_count"]["follow_ups"],
    "When both play, the Company has more": lambda named: all(
        row.company > row.cell for row in seatings(named["seats"])
    ),
    "Ask one from each bank": lambda named: named["meeting"]["questions"] == 3,
}


def numbers(value, schema, path=()):
    if isinstance(value, dict):
        for key, each in value.items():
            yield from numbers(each, schema["properties"][key], (*path, key))
    elif isinstance(value, list):
        for index, each in enumerate(value):
            yield from numbers(each, schema["items"], (*path, index))
    elif type(value) is int:
        yield path, range(schema["minimum"], schema["maximum"] + 1)


def with_number(path, value):
    rules = holder = deepcopy(DATA["rules"] | {"register": []})
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return rules


def is_sound(rules):
    content = SimpleNamespace(data=DATA | {"rules": rules})
    return not any(list(check.run(content)) for check in CHECKS)


@pytest.mark.parametrize("sentence", CLAIMS)
def test_each_claim_is_one_that_the_game_makes(sentence):
    assert any(sentence in folded(path.read_text("utf-8")) for path in GAME.glob("*.yaml"))


def test_no_number_makes_a_sentence_false():
    false = []
    for path, allowed in numbers(DATA["rules"], SCHEMA):
        sound = [(value, rules) for value in allowed if is_sound(rules := with_number(path, value))]
        assert sound, path
        for value, rules in sound:
            named = rules | EXTENSION.references(rules, {"mode": "both"})
            false += [(path, value, sentence) for sentence, holds in CLAIMS.items() if not holds(named)]
    assert false == []


def test_any_numbers_that_pass_the_checks_can_be_simulated():
    dice, allowed = Random(0), list(numbers(DATA["rules"], SCHEMA))
    changed = (with_number(path, dice.choice(values)) for path, values in allowed * 3)
    sound = list(filter(is_sound, changed))
    assert len(sound) > len(allowed)
    for rules in sound:
        assert all(
            sum(odds.chances) == 1 for odds in balance(SimpleNamespace(data=DATA | {"rules": rules}), 1).odds
        )
