"""The game for a first exercise."""

import json
import re
from collections import Counter

import pytest
from support import CHECKOUT, Scratch

from tablepack.check.workspace import check_workspace
from tablepack.diagnostics import ContentError
from tablepack.layouts.briefs import playing_of
from tablepack.pack.preparation import FIRST_TIME_FACTOR
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.selection import select
from tablepack.workspace import Workspace

GAME = "one-bad-week"
STORIES = pytest.mark.parametrize("story", ["no-appointments", "sent-items"])


@pytest.fixture
def workspace(tmp_path):
    return Scratch.with_games(tmp_path, GAME)


def steps_of(workspace, story):
    return playing_of(ResolvedGame(workspace.game(GAME), {"story": story})).play.steps


def lines(steps, place=0):
    """Yield the steps of each way through the story, whatever the tracks say."""
    step = steps[place]
    if step.may_be_skipped:
        yield from lines(steps, step.below)
    for to in {to for _, _, to in step.branches()}:
        yield from ([step, *rest] for rest in ([[]] if step.is_ending else lines(steps, to)))


@STORIES
def test_every_line_has_six_decisions_and_every_exhibit_and_fits_its_time(workspace, story):
    data = workspace.game(GAME).data
    exhibits = list(data["stories"][story]["exhibits"])
    found = list(lines(steps_of(workspace, story)))
    assert len(exhibits) >= 3 and len(found) >= 18
    for line in found:
        decisions = [step for step in line if step.options]
        assert len(decisions) == 6
        assert sorted(piece.component for step in decisions for piece in step.shows) == sorted(exhibits)
        # Reading a card and its outcome aloud takes two minutes at most.
        assert sum(step.timer + 2 for step in decisions) <= data["rules"]["session"]["story"]


@STORIES
def test_no_letter_or_length_marks_the_advised_option(workspace, story):
    def length(option):
        return len(option.words("title") + option.words("text"))

    advised = [
        (s.options, each) for s in steps_of(workspace, story) for each in s.options if each.advice == "take"
    ]
    letters = Counter(options.index(each) for options, each in advised)
    assert len(letters) == 3 and max(letters.values()) <= len(advised) / 2
    for extreme in (min, max):
        assert sum(each is extreme(options, key=length) for options, each in advised) <= len(advised) / 2


@STORIES
def test_it_is_quick_to_prepare(shipped, story):
    entry = shipped.pack(GAME, story=story).entry
    assert entry["sheets_to_print"] <= 14 and entry["preparation_minutes"] <= 11


def chance_of_the_best_ending(workspace, strategy, story="sent-items", **forced):
    """Give it with only the named option left on each named card."""

    def force(data):
        for card in data["incident"]["injects"]:
            if card["id"] in forced:
                card["options"] = [each for each in card["options"] if each["id"] == forced[card["id"]]]

    workspace.edit(f"content/{GAME}/stories/{story}.yaml", force)
    odds = json.loads(workspace.run("balance", GAME, "--format=json").stdout)["odds"]
    return next(
        row["chances"][{"sent-items": "sports-day", "no-appointments": "full-diary"}[story]]
        for row in odds
        if (row["variant"]["story"], row["strategy"]) == (story, strategy)
    )


@pytest.mark.parametrize(("option", "chance"), [("shut", 8 / 9), ("password", 4 / 9), ("delete", 1 / 9)])
def test_what_is_done_with_the_mailbox_matters_to_a_wise_table(workspace, option, chance):
    assert chance_of_the_best_ending(workspace, "advised", mailbox=option) == pytest.approx(chance, abs=1e-4)


def test_no_line_on_which_the_mother_flees_has_the_best_ending(workspace):
    [mother] = (each for each in steps_of(workspace, "sent-items") if each.id == "mother")
    [flight] = (band for _, band, _ in mother.branches() if band and "leaves town" in band.words("outcome"))
    assert (flight.least, flight.most) == (1, 4)
    story = f"content/{GAME}/stories/sent-items.yaml"
    workspace.replace(story, '{min: 1, max: 4, outcome: "She leaves', '{min: 1, max: 6, outcome: "She leaves')
    workspace.replace(story, '- {min: 5, max: 6, outcome: "She comes, and leaves with a plan."}', "")
    workspace.replace(story, "that evening., go: trip", "that evening., go: mother")
    assert chance_of_the_best_ending(workspace, "best", address="worker", mother="later") == 0


def test_no_line_that_misses_the_regulators_deadline_has_the_best_ending(workspace):
    assert chance_of_the_best_ending(workspace, "best", "no-appointments", letters="monday") == 0


def test_the_advice_is_apart_from_what_is_read_aloud(workspace):
    card = workspace.html(GAME, story="no-appointments")["timeline"].partition("Seventy patients")[0]
    options, _, foot = card.partition("kit-onward")
    assert not re.search("[Ww]ise", options)
    assert re.findall(r"\w+ise: \w", foot) == ["Wise: C", "Unwise: A"]


def test_a_cards_own_effects_print_before_its_timer(workspace):
    timeline = workspace.html(GAME, story="sent-items")["timeline"]
    card = timeline[timeline.index("A question of medicine") :].replace("\N{NO-BREAK SPACE}", " ")
    assert re.findall(
        "Before they choose|Safety −1|Trust −1|Start the timer", card.split("kit-option")[0]
    ) == [
        "Before they choose",
        "Safety −1",
        "Trust −1",
        "Start the timer",
    ]


@STORIES
def test_an_edition_changes_the_sums_and_the_law_in_one_place_each(workspace, story):
    workspace.run("new", "game", "client", "--extends", GAME)
    files = {
        "law": "{country: Canada, deadline: ten days}",
        "stories/no-appointments": "sums: {ransom: $50, second_key: $25, bank: $99, false_scan: $9}",
        "stories/sent-items": "sums: {currency: CAD, sign: $, trip: 200, centre: 157}",
    }
    for name, text in files.items():
        workspace.write(f"content/client/{name}.yaml", text)
    assert workspace.check() == []
    printed = "".join(workspace.html("client", story=story).values())
    assert "within ten days" in printed and "set in Canada" in printed
    assert re.findall("£|72 hours|United Kingdom|18,000|185", re.sub("<[^>]*>", "", printed)) == []


def test_what_really_happened_is_the_facilitators(workspace):
    pages = workspace.html(GAME, story="sent-items")
    assert [name for name, html in pages.items() if "wanted only money" in html] == ["script"]
    workspace.replace(f"content/{GAME}/board.yaml", "things go badly.", "${story.truth}")
    with pytest.raises(ContentError) as error:
        workspace.html(GAME)
    assert [each.code for each in error.value.diagnostics] == ["spoiler"]


def test_a_story_is_one_file_to_add_or_to_drop(workspace):
    workspace.run("new", "game", "client", "--extends", GAME)
    workspace.run("new", "client", "story", "ours")
    workspace.replace("content/client/stories/ours.yaml", "draft: true", "")
    for name in ("no-appointments", "sent-items"):
        workspace.write(f"content/client/stories/{name}.yaml", "remove: true")
    assert (workspace.check(), workspace.variants("client")) == ([], [{"story": "ours"}])
    assert "ransom-note" in workspace.html("client")


def test_it_is_the_quickest_to_start_so_the_site_advises_it(shipped):
    def first_time(game):
        played = min(sum(step.minutes for step in each.run_sheet) for each in select([game]))
        prepared = min(pack.entry["preparation_minutes"] for pack in shipped.packs(game.id))
        return played + FIRST_TIME_FACTOR * prepared

    games, _ = check_workspace(Workspace(CHECKOUT))
    assert min((game for game in games if game.config.listed), key=first_time).id == GAME
