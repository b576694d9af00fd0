"""The game for a first exercise."""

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
