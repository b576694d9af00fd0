"""The design aims hold for the shipped game, and the measures can tell when they do not."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from support import CHECKOUT, Scratch

from tablepack.games.stop_the_line.balance import aims, cells, companies
from tablepack.games.stop_the_line.balance.belief import odds_of_guilt
from tablepack.games.stop_the_line.balance.games import Runs
from tablepack.games.stop_the_line.balance.report import balance
from tablepack.games.stop_the_line.model.cards import Cards, meets_gate

MODES = ["company", "both"]
DATA = Scratch(CHECKOUT).game("stop-the-line").data
RUNS = Runs(DATA, 360)


def test_no_line_with_a_wrongful_cut_does_better_than_patience():
    assert aims.wrongful_lines(RUNS.rules) == (160, 0)


def test_some_would_if_the_cell_gained_nothing_for_the_rounds_skipped():
    assert aims.wrongful_lines(replace(RUNS.rules, skipped_round_payoff=0)).beat_patience > 0


@pytest.mark.parametrize("mode", MODES)
def test_care_beats_haste_and_chance_without_being_certain(mode):
    careful = aims.wins(RUNS, mode)
    assert aims.wins(RUNS, mode, companies.HastyCompany) < careful < 0.95
    assert aims.wins(RUNS, mode, companies.RandomCompany) + 0.3 < careful


@pytest.mark.parametrize("mode", MODES)
def test_a_table_that_reads_hears_a_check_nearly_every_round_and_wins_more(mode):
    assert aims.checks_heard(RUNS, mode, companies.CarefulCompany) > 0.99
    assert aims.checks_heard(RUNS, mode, companies.UnreadCompany) < 0.5
    assert aims.wins(RUNS, mode) - aims.wins(RUNS, mode, companies.UnreadCompany) >= 0.15


@pytest.mark.parametrize("plan", aims.PLANS.values())
def test_counting_finds_the_operator_at_most_half_the_time_whatever_the_cells_plan(plan):
    assert aims.found_by_counting(RUNS, "both", plan) <= 0.5


def test_clue_counts_give_nothing_away_when_nobody_plays_the_cell():
    assert aims.found_by_counting(RUNS, "company") < 0.4


def test_they_would_if_bold_moves_nearly_always_left_a_clue():
    moves = [move | {"surfaces": 18} for move in DATA["rules"]["moves"]]
    assert aims.found_by_counting(Runs(DATA | {"rules": DATA["rules"] | {"moves": moves}}, 90), "both") > 0.9


def test_an_early_meeting_makes_a_win_likelier_and_dearer():
    assert aims.wins(RUNS, "company") > aims.wins(RUNS, "company", companies.SparingCompany)
    assert aims.wins(RUNS, "company") > aims.wins(RUNS, "company", companies.DeafCompany)
    assert aims.early_calls_cost(RUNS, "company") < 0


def test_no_single_check_settles_it():
    assert aims.surest_after_one_check(RUNS) == pytest.approx(0.5)


@pytest.mark.parametrize("mode", ["both", "comrades"])
def test_the_cell_has_more_than_one_sensible_plan(mode):
    *_, second, best = sorted(aims.cell_wins(RUNS, mode, plan) for plan in aims.PLANS.values())
    assert aims.cell_wins(RUNS, mode, cells.Cell) < second
    assert best - second <= 0.1


def test_whatever_is_asked_and_checked_the_operator_is_never_ruled_out_nor_a_decoy_proved_guilty():
    dice = Random(0)
    for case in RUNS.cases * 20:
        for hire, clues in enumerate(case.hires):
            records = [at for at, clue in enumerate(clues) if clue.type != "video"]
            checks = {at: clues[at].passes for at in dice.sample(records, dice.randint(0, len(records)))}
            odds = odds_of_guilt(
                RUNS.rules, checks, {at: clues[at].says_yes for at in dice.sample(records, 3)}
            )
            assert odds > 0.01 if hire == case.operator else odds < 100


@pytest.mark.parametrize(
    ("clues", "needed", "is_met"),
    [
        (["process", "money"], 2, True),
        (["device", "money"], 2, True),
        (["process", "device"], 2, False),
        (["money", "money"], 2, False),
        (["video", "money"], 2, False),
        (["process", "money", "video"], 3, False),
    ],
)
def test_the_gate(clues, needed, is_met):
    assert meets_gate(clues, needed) == is_met


def test_money_comes_up_first_once_it_is_open_and_never_before():
    cards = Cards(RUNS.cases[0])
    assert (cards.face_down(0, False), cards.face_down(0, True)) == ([0, 1, 2, 3], [4, 5, 0, 1, 2, 3])


def test_a_roll_for_a_hire_who_has_left_or_has_no_open_clue_goes_to_the_hire_with_fewest():
    cards = Cards(RUNS.cases[0])
    cards.face_up = {0: [0, 1, 2, 3], 2: [0]}
    assert [cards.surfacing(hire, is_money_open=False) for hire in range(3)] == [2, 2, 2]
    assert cards.surfacing(0, is_money_open=True) == 0


def test_hires_are_verified_alike():
    cards = Cards(RUNS.cases[0])
    cards.face_up |= {0: [0, 1], 1: [0]}
    cards.verified.add((0, 0))
    assert cards.to_verify() == [(1, 0)]
    cards.verified.add((1, 0))
    assert cards.to_verify() == [(0, 1)]


def test_the_report_is_repeatable_and_counts_every_game():
    report = balance(content := SimpleNamespace(data=DATA), games=8)
    assert report == balance(content, games=8)
    assert {sum(odds.chances) for odds in report.odds} == {1}
