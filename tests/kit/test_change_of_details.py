"""The discussion of a payment fraud."""

import json
import re
from itertools import pairwise

import pytest
import yaml
from support import CHECKOUT, Scratch

from tablepack.layouts.briefs import playing_of
from tablepack.resolve.game import ResolvedGame

GAME = "change-of-details"
FOLDER = CHECKOUT / "content" / GAME


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return Scratch.with_games(tmp_path_factory.mktemp("kit"), GAME)


@pytest.mark.parametrize("seats", range(3, 9))
def test_every_seat_has_a_role_and_every_fact_has_one_holder(workspace, seats):
    cards = workspace.html(GAME, seats=seats)["roles"]
    assert cards.count("Only you know") == seats
    facts = yaml.safe_load((FOLDER / "facts.yaml").read_bytes())
    assert {name: cards.count(fact.partition("${")[0]) for name, fact in facts.items()} == dict.fromkeys(
        facts, 1
    )


def test_no_piece_for_the_table_gives_the_answer(workspace):
    telling = [name for name, html in workspace.html(GAME).items() if re.search("fraudster|intruder", html)]
    assert telling == ["script", "timeline", "key-b", "key-c"]


def test_the_script_has_an_answer_for_what_each_role_can_do(workspace):
    data = workspace.game(GAME).data
    assert {role["id"] for role in data["cast"]["roles"]} <= {row["id"] for row in data["answers"]["answers"]}


def test_each_timer_ends_a_minute_before_the_next_card_is_due(workspace):
    data = workspace.game(GAME).data
    session, cards = data["rules"]["session"], data["events"]["injects"]
    timed = [each for each in cards if "minute" in each]
    due = [*(each["minute"] for each in timed), session["welcome"] + session["incident"]]
    assert [each["timer"] for each in timed] == [later - now - 1 for now, later in pairwise(due)]
    assert 0 < sum(each.get("timer", 0) for each in cards[len(timed) :]) < session["ending"]


def test_the_table_gets_every_decision_and_ending_as_a_card_and_no_option_is_free(workspace):
    game = workspace.game(GAME)
    steps = playing_of(ResolvedGame(game, {"seats": 5})).play.steps
    assert {step.component for step in steps if step.options or step.effects or step.is_ending} == {
        "timeline"
    }
    options = [each for step in steps if not step.by_facilitator for each in step.options]
    assert len(options) == 18
    assert [each.words("title") for each in options if not each.effects and not each.roll] == []


def best_chance(workspace):
    odds = json.loads(workspace.run("balance", GAME, "--format=json").stdout)["odds"]
    return next(row["chances"]["steady"] for row in odds if row["strategy"] == "best")


@pytest.mark.parametrize(
    ("card", "option"),
    [
        ("missing", "wait"),
        ("checked", "suspend"),
        ("mailbox", "delete"),
        ("mailbox", "password"),
        ("run", "all"),
    ],
)
def test_a_tempting_choice_has_a_price_that_no_later_one_makes_up(workspace, tmp_path, card, option):
    def force(data):
        [step] = (each for each in data["injects"] if each["id"] == card)
        step["options"] = [each for each in step["options"] if each["id"] == option]

    forced = Scratch.with_games(tmp_path, GAME)
    forced.edit(f"content/{GAME}/injects.yaml", force)
    assert best_chance(forced) < best_chance(workspace) / 2


def test_an_edition_of_the_releases_game_still_passes(tmp_path):
    workspace = Scratch(tmp_path)
    files = {
        "game": f"format: 1\nextends: {GAME}\ntitle: Ours\ncomponents: [{{id: name-tents, remove: true}}]",
        "rules": "actions: 2",
        "story": "firm: Harbour Dairies\nlost: £9,000\nfrozen_early: £6,000\nfrozen_late: £900",
        "facts": "stock: You have milk for a day.",
        "roles": "roles: [{id: legal, title: Solicitor}]",
        "injects": "injects: [{id: caller, remove: true}, {id: run, minute: 30, text: 'Shall I send it?'}]",
    }
    for name, text in files.items():
        workspace.write(f"content/ours/{name}.yaml", text)
    assert workspace.check() == []
    timeline = workspace.html("ours")["timeline"]
    assert "The bank freezes £6,000" in timeline and "Good news" not in timeline


def test_an_edition_adds_a_card_as_the_changelog_says(tmp_path):
    workspace = Scratch(tmp_path)
    workspace.write("content/ours/game.yaml", f"format: 1\nextends: {GAME}\ntitle: Ours")
    card = "{id: press, minute: 49, time: Later, icon: news, title: A reporter rings, text: Why, go: owner}"
    workspace.write("content/ours/injects.yaml", f"injects: [{{id: others, go: press}}, {card}]")
    assert workspace.check() == []
    assert "A reporter rings" in workspace.html("ours")["injects"]


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("rules.yaml", "debrief: 17", "debrief: 15", "fills-the-slot"),
        ("injects.yaml", "minute: 8\n", "minute: 6\n", "first-card"),
        ("injects.yaml", "minute: 45", "minute: 51", "card-in-time"),
        ("injects.yaml", "minute: 40", "minute: 32", "one-card-at-a-time"),
        ("injects.yaml", "to: IT Manager", "to: People Manager", "card-has-a-reader"),
        ("roles.yaml", "only: {seats: [7, 8]}", "only: {seats: [8]}", "deal"),
    ],
)
def test_its_own_checks_catch_an_edit(tmp_path, file, old, new, code):
    workspace = Scratch.with_games(tmp_path, GAME)
    workspace.replace(f"content/{GAME}/{file}", old, new)
    assert workspace.codes() == {code}
