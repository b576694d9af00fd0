"""The design aims hold for the shipped game, and the measures can tell when they do not."""

from random import Random

import pytest
from support import CHECKOUT, Scratch

from tablepack.games.stop_the_line.balance import aims
from tablepack.games.stop_the_line.balance.belief import suspicion
from tablepack.games.stop_the_line.balance.cells import Cell
from tablepack.games.stop_the_line.balance.companies import RandomCompany
from tablepack.games.stop_the_line.balance.tables import Tables
from tablepack.games.stop_the_line.model.rounds import start

MODES = ["company", "both"]


def tables_for(content, games):
    return Tables(Scratch((CHECKOUT / content).parent).game("stop-the-line").data, games)


SHIPPED = tables_for("content", 450)


def test_no_line_with_a_wrongful_cut_does_better_than_patience():
    assert aims.wrongful_lines(SHIPPED) == (72, 0, 0)


@pytest.mark.parametrize("mode", MODES)
def test_care_beats_haste_and_chance_without_being_certain(mode):
    assert aims.cost_of_haste(SHIPPED, mode) > 0
    assert aims.wins(SHIPPED, mode, RandomCompany) + 0.3 < aims.wins(SHIPPED, mode) < 0.95


@pytest.mark.parametrize("plan", aims.PLANS.values())
def test_counting_finds_the_operator_at_most_half_the_time_whatever_the_cells_plan(plan):
    assert aims.found_by_counting(SHIPPED, "both", plan) <= 0.5


@pytest.mark.parametrize("mode", MODES)
def test_an_early_call_makes_a_win_likelier_and_the_best_grade_less_so(mode):
    worth = aims.worth_of_an_early_call(SHIPPED, mode)
    assert worth.best_grade < 0 < worth.win


def test_the_cells_answers_to_the_im_are_worth_ten_points():
    assert aims.worth_of_bluffing(SHIPPED) >= 0.1


def test_tracks_and_clue_counts_give_nothing_away_when_nobody_plays_the_cell():
    assert aims.found_by_counting(SHIPPED, "company") < 0.4


@pytest.mark.parametrize("mode", MODES)
def test_the_answer_comes_late(mode):
    assert aims.solved_by_first_cut(SHIPPED, mode) < 1 / 3
    assert aims.reach_last_stage(SHIPPED, mode) >= 0.5


def test_no_single_follow_up_settles_it():
    assert aims.surest_after_one_follow_up(SHIPPED) == pytest.approx(0.5)


def test_a_stage_has_an_action_for_every_seat():
    rules = SHIPPED.rules
    assert rules.actions * rules.rounds_per_stage >= SHIPPED.data["rules"]["seats"]["company"]["max"]


@pytest.mark.parametrize("mode", MODES)
def test_the_answers_in_meetings_are_worth_ten_points(mode):
    assert aims.worth_of_answers(SHIPPED, mode) >= 0.1


@pytest.mark.parametrize("mode", ["both", "comrades"])
def test_the_cell_has_several_sensible_plans(mode):
    worst, *_, best = sorted(aims.cell_wins_by_plan(SHIPPED, mode).values())
    careless = aims.cell_wins(SHIPPED, mode, Cell)
    assert careless < best - 0.1 < worst


def test_only_the_operator_is_ever_proved_guilty():
    """Whatever is asked and checked, the true operator is never ruled out."""
    dice = Random(0)
    for case in SHIPPED.cases * 20:
        records = [[index for index, clue in enumerate(clues) if clue.bank] for clues in case.hires]
        verified = tuple(frozenset(dice.sample(each, dice.randint(0, len(each)))) for each in records)
        notes = [
            {i: case.hires[hire][i].says_yes for i in dice.sample(each, 3)}
            for hire, each in enumerate(records)
        ]
        chances = suspicion(
            SHIPPED.rules, case, start(SHIPPED.rules, case)._replace(verified=verified), notes
        )
        assert chances[case.operator] > 0.01


def test_the_measures_find_the_faults_of_the_released_rules():
    released = tables_for("tests/released/e621904/content", 90)
    assert aims.wrongful_lines(released).beat_patience > 0
    assert aims.found_by_counting(released, "company") > 0.6
    assert aims.found_by_counting(released, "both") > 0.6
    assert aims.reach_last_stage(released, "both") < 0.5
