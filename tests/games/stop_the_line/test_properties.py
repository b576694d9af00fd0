"""What holds for any numbers that the schema allows, and for any play."""

import json
from pathlib import Path
from random import Random
from types import SimpleNamespace

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tablepack.games.stop_the_line import EXTENSION
from tablepack.games.stop_the_line.balance.companies import Company
from tablepack.games.stop_the_line.balance.report import balance
from tablepack.games.stop_the_line.model.calls import Call, resolve_calls
from tablepack.games.stop_the_line.model.rounds import end_round, make_move, start
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case
from tablepack.games.stop_the_line.model.vote import suspect

ROOT = Path(__file__).parents[3]
GAME = ROOT / "content/stop-the-line"
SCHEMA = json.loads((ROOT / "schemas/stop-the-line/rules.json").read_text("utf-8"))


def read(path):
    return yaml.safe_load(path.read_text("utf-8"))


ENTRIES = read(GAME / "game.yaml")["data"]
DATA = {name: read(GAME / entry["file"]) for name, entry in ENTRIES.items() if "file" in entry}
DATA["cases"] = {path.stem: read(path) for path in sorted(GAME.glob("cases/*.yaml"))}


def varied(value, schema, dice, chance):
    """`value`, with some of its numbers moved anywhere within their schema's range."""
    if isinstance(value, dict):
        return {key: varied(each, schema["properties"][key], dice, chance) for key, each in value.items()}
    if isinstance(value, list):
        return [varied(each, schema["items"], dice, chance) for each in value]
    if type(value) is int and dice.random() < chance:
        return dice.randint(schema["minimum"], schema["maximum"])
    return value


seeds = st.integers(0, 2**32)
ballots = st.lists(st.none() | st.integers(0, 2), max_size=9)


@given(ballots, st.randoms())
def test_the_count_ignores_seating_order_and_abstainers(count, dice):
    shuffled = dice.sample([*count, None], len(count) + 1)
    accused = suspect(count, lambda _: count)
    assert accused == suspect(shuffled, lambda _: shuffled)
    if accused is not None:
        assert all(count.count(accused) > count.count(other) for other in {0, 1, 2} - {accused})


@settings(max_examples=200)
@given(seeds)
def test_any_play_stays_within_the_rules(seed):
    dice = Random(seed)
    data = varied(DATA["rules"], SCHEMA, dice, 0.2) | {"payoff": {"min": 0, "max": dice.randint(1, 30)}}
    rules, case = Rules.from_data(data), Case.blank(data)
    company, state, played = Company(rules, case, dice), start(rules, case), 0
    while not state.over:
        before, played = state, played + 1
        state = make_move(rules, case, state, dice.choice(rules.moves), company.roll(), state.hires[-1])
        sides = dice.choices(["company", "cell"], k=dice.randrange(4))
        calls = [Call(side, lambda paid: dice.choice(paid.hires)) for side in sides]
        state = resolve_calls(rules, case, company.take_actions(state), calls)

        shown = {case.hires[hire][index].type for hire, cards in enumerate(state.revealed) for index in cards}
        if state.stage < rules.money_from_stage:
            assert "money" not in shown
            assert state.hires == before.hires
        assert played <= rules.rounds
        assert rules.payoff_min <= state.payoff <= rules.payoff_max
        assert before.exposure <= state.exposure <= rules.exposure_max
        assert 0 <= state.tier <= rules.clean
        assert len(before.hires) - len(state.hires) in (0, 1)
        assert state.operator_cut == (case.operator not in state.hires)
        assert all(state.calls.count(side) <= rules.calls_per_stage for side in sides)
        assert all(heard <= seen for heard, seen in zip(state.verified, state.revealed, strict=True))
        state = end_round(rules, case, state)


@settings(max_examples=100, deadline=None)
@given(seeds, st.sampled_from([0.05, 0.5]))
def test_any_numbers_are_either_reported_or_playable(seed, chance):
    rules = varied(DATA["rules"], SCHEMA, Random(seed), chance)
    content, failed = SimpleNamespace(data=DATA | {"rules": rules}), set()
    for check in EXTENSION.checks:
        is_due = not failed & {earlier.code for earlier in check.after}
        if not is_due or (list(check.run(content)) and check.severity == "error"):
            failed.add(check.code)
    if not failed:
        assert EXTENSION.references(rules, {"mode": "both"})["example"]["stage"] <= rules["stages"]
        assert all(sum(odds.chances) == 1 for odds in balance(content, games=2).odds)


def test_the_balance_report_is_repeatable():
    content = SimpleNamespace(data=DATA)
    assert balance(content, games=9) == balance(content, games=9)
