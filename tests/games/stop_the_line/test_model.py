"""The owner's rules, one by one, on the shipped numbers."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from support import CHECKOUT, Scratch

from tablepack.games.stop_the_line.model import rounds
from tablepack.games.stop_the_line.model.calls import Call, may_call, meets_gate, pay, resolve_calls
from tablepack.games.stop_the_line.model.incident_master import cut_for_cell, would_accuse
from tablepack.games.stop_the_line.model.rules import Rules
from tablepack.games.stop_the_line.model.state import Case
from tablepack.games.stop_the_line.model.vote import suspect
from tablepack.games.stop_the_line.references import references
from tablepack.games.stop_the_line.solutions import answers

DATA = yaml.safe_load((Path(__file__).parents[3] / "content/stop-the-line/rules.yaml").read_text("utf-8"))
RULES = Rules.from_data(DATA)
CASE = Case.blank(DATA)
OPERATOR, DECOY, OTHER_DECOY = 0, 1, 2
PROCESS, MONEY, VIDEO = 0, 3, 5
PUSH = RULES.boldest_after(None)
ROLLED_VERIFY = replace(RULES, verify_from="mixed", tier_after_verify=None)


def board(*revealed, **changes):
    """Stage 2 at tier clean, with every hire through the gate unless clues are given."""
    cards = tuple(map(frozenset, revealed or [{PROCESS, MONEY}] * 3))
    return rounds.start(RULES, CASE)._replace(
        **{"stage": 2, "payoff": 5, "tier": 2, "revealed": cards} | changes
    )


def after_calls(state, *cuts):
    calls = [
        Call(side, lambda _, hire=hire: hire) for side, hire in zip(("company", "cell"), cuts, strict=False)
    ]
    return resolve_calls(RULES, CASE, state, calls)


def finish(state):
    return rounds.end_round(RULES, CASE, state)


def test_the_register_lists_every_owners_rule():
    owners = [rule["id"] for rule in DATA["register"] if rule["status"] != "PROPOSED"]
    assert owners == [f"S{number}" for number in range(1, 30)]


def test_each_table_has_one_call_a_stage():
    spent = after_calls(board(round=3), None)
    assert after_calls(spent, OPERATOR) == spent
    assert may_call(RULES, spent, "cell")
    assert may_call(RULES, finish(spent), "company")


@pytest.mark.parametrize(("before", "after"), [(5, 4), (0, 0)])
def test_a_call_costs_the_same_with_no_accusation(before, after):
    state = after_calls(board(payoff=before), None)
    assert (state.payoff, state.exposure) == (after, 1)


@pytest.mark.parametrize(("first", "paid"), [(OPERATOR, 1), (DECOY, 1), (None, 2)])
def test_a_second_call_is_void_only_after_a_cut(first, paid):
    state = after_calls(board(), first, OTHER_DECOY)
    assert state.payoff == 5 - paid
    assert (OTHER_DECOY in state.hires) == (paid == 1)


@pytest.mark.parametrize(
    ("count", "recount", "accused"),
    [
        ([2, None, None], [], 2),
        ([0, 0, 1, 2], [], 0),
        ([None, None], [], None),
        ([0, 1, 2], [0, 1, 1], 1),
        ([0, 1], [2, 2], 2),
        ([0, 1], [1, 0], None),
        ([0, 1, None], [0, 1, 1], None),
    ],
)
def test_the_count(count, recount, accused):
    assert suspect(count, lambda _: recount) == accused


@pytest.mark.parametrize(
    ("clues", "is_met"),
    [
        (["process", "money"], True),
        (["device", "money"], True),
        (["process", "device"], False),
        (["money", "money"], False),
        (["video", "money"], False),
    ],
)
def test_the_gate(clues, is_met):
    assert meets_gate(RULES, clues) == is_met


def test_video_does_not_make_up_a_larger_gate():
    assert not meets_gate(replace(RULES, gate_clues=3), ["process", "money", "video"])


def test_an_unmet_gate_spends_the_call_and_play_goes_on():
    state = finish(after_calls(board({VIDEO, MONEY}, set(), set()), OPERATOR))
    assert (state.hires, state.calls, state.stage, state.round) == ((0, 1, 2), ("company",), 2, 2)


def test_money_opens_with_stage_two():
    state = rounds.pull(RULES, CASE, rounds.start(RULES, CASE), DECOY, "money", roll=20)
    assert not any(state.revealed)
    assert finish(state._replace(round=3)).revealed == ({MONEY},) * 3


def test_a_wrongful_offboarding_opens_the_next_stage():
    state = finish(after_calls(board(), DECOY))
    assert (state.exposure, state.hires, state.tier) == (3, (OPERATOR, OTHER_DECOY), 0)
    assert (state.stage, state.round, state.over) == (3, 1, False)


@pytest.mark.parametrize(("number", "payoff", "is_over"), [(1, 9, True), (2, 7, False), (3, 5, False)])
def test_the_cell_gains_for_each_skipped_round(number, payoff, is_over):
    state = finish(after_calls(board(round=number, payoff=6), DECOY))
    assert (state.payoff, state.over) == (payoff, is_over)


def test_rules_without_the_optional_keys_play_as_released():
    rules = Rules.from_data(Scratch(CHECKOUT / "tests/released/e621904").game("stop-the-line").data["rules"])
    assert (rules.actions, rules.schedule_surfaces_evenly) == (1, False)
    assert [move.id for move in rules.boldest_run(2)] == ["push", "push"]
    assert rounds.end_round(rules, CASE, after_calls(board(), DECOY)).payoff == 4
    assert rounds.verify(rules, CASE, board(tier=1), DECOY, PROCESS, roll=10).tier == 2


def test_push_is_never_played_twice_running():
    assert [move.id for move in RULES.boldest_run(4)] == ["push", "work", "push", "work"]


def test_a_verify_spends_the_tier_and_needs_no_roll():
    state = rounds.verify(RULES, CASE, board(), DECOY, PROCESS, roll=1)
    assert (state.verified[DECOY], state.tier) == ({PROCESS}, 0)


def test_a_wrongful_offboarding_in_the_last_stage_ends_the_case():
    state = finish(after_calls(board(stage=3), DECOY))
    assert (state.over, state.operator_cut, state.exposure) == (True, False, 3)


@pytest.mark.parametrize(("hire", "payoff"), [(OPERATOR, 8), (DECOY, 9), (None, 9)])
def test_only_cutting_the_operator_beats_the_top_payoff(hire, payoff):
    at_the_top = rounds.make_move(RULES, CASE, board(payoff=8), PUSH, roll=20, decoy=DECOY)
    state = finish(after_calls(at_the_top, hire))
    assert (state.over, state.operator_cut, state.payoff) == (True, hire == OPERATOR, payoff)


@pytest.mark.parametrize(("roll", "hire"), [(PUSH.surfaces, OPERATOR), (PUSH.surfaces + 1, DECOY)])
def test_the_hidden_roll_picks_whose_clue_surfaces(roll, hire):
    state = rounds.make_move(RULES, CASE, rounds.start(RULES, CASE), PUSH, roll, DECOY)
    assert [index for index, clues in enumerate(state.revealed) if clues] == [hire]


@pytest.mark.parametrize(("tier", "roll", "heard"), [(1, 9, False), (1, 10, True), (2, 1, True)])
def test_a_verify_that_spends_no_tier_needs_a_roll_until_clean(tier, roll, heard):
    state = rounds.verify(ROLLED_VERIFY, CASE, board(tier=tier), DECOY, PROCESS, roll)
    assert (bool(state.verified[DECOY]), state.tier) == (heard, 2 if heard else 1)


@pytest.mark.parametrize(("tier", "clue"), [(1, PROCESS), (2, VIDEO), (2, MONEY)])
def test_verify_is_refused_below_its_tier_on_video_and_face_down(tier, clue):
    with pytest.raises(ValueError, match="cannot be verified"):
        rounds.verify(RULES, CASE, board(*[{PROCESS, VIDEO}] * 3, tier=tier), DECOY, clue, roll=20)


def test_the_im_accuses_the_clue_leader_once_and_only_at_clean():
    state = board({PROCESS}, {PROCESS, VIDEO}, set())
    assert would_accuse(RULES, state) == [DECOY]
    assert would_accuse(RULES, state._replace(tier=1)) == []
    assert would_accuse(RULES, pay(RULES, state, "company")) == []


def test_the_im_waits_on_a_tie_and_then_draws_from_it():
    draws = [would_accuse(RULES, board({PROCESS}, set(), {MONEY}, round=number)) for number in (1, 2, 3)]
    assert draws == [[], [], [OPERATOR, OTHER_DECOY]]


def test_the_im_cuts_for_the_cell_only_on_a_sole_lead():
    leading = board(set(), {PROCESS}, set())
    assert cut_for_cell(leading, DECOY) == DECOY
    assert cut_for_cell(leading, OTHER_DECOY) is None
    assert cut_for_cell(board(), DECOY) is None


def test_the_worked_example_follows_the_rules():
    example = references(DATA | {"wrongful": {"exposure": 4}}, {"mode": "both"})["example"]
    assert example["called"] == {"payoff": 3, "exposure": 1, "tier": "clean", "stage": 2}
    assert example["wrongful"] == {"payoff": 7, "exposure": 5, "tier": "noisy", "stage": 3}


@pytest.mark.parametrize(("yes", "no"), [("Yes", "No"), ("Oui", "Non")])
def test_only_a_yes_on_a_failed_check_is_a_lie_in_any_language(yes, no):
    said = {"a": (yes, True), "b": (no, False), "c": (yes, False)}
    clues = [
        {"question": key, "answer": f"{word}, well.", "confirmed": ok} for key, (word, ok) in said.items()
    ]
    questions = {"stock_answer": f"{yes}.", "banks": {"device": [{"id": key} for key in said]}}
    assert [each["is_lie"] for each in answers({"clues": clues}, questions)] == [False, False, True]
