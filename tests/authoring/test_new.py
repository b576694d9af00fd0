import pytest

from tablepack.authoring.preview.previewer import Previewer
from tablepack.authoring.preview.saves import Saves
from tablepack.cache.jobs import JobRunner
from tablepack.cache.store import Cache
from tablepack.workspace import Workspace


@pytest.fixture
def stories(small):
    small.write("content/night-watch/nights/first.yaml", "title: First\nplace: Dock\n")
    small.replace(
        "content/night-watch/game.yaml",
        "format: 1",
        "format: 1\ndata: {nights: {folder: nights}}\naxes: {night: {from: nights}}",
    )
    small.write("content/night-watch/guide.md", "At the ${night.place}.")
    assert small.run("new", "night-watch", "night", "Late: night").exit_code == 0
    return small


def test_a_draft_blocks_nothing_until_it_is_finished(stories):
    draft = "content/night-watch/nights/late-night.yaml"
    stories.replace(draft, "place: Dock", "place: [unclosed")
    assert (stories.check(), stories.variants("night-watch")) == ([], [{"night": "first"}])
    assert "`late-night`" in stories.run("check", "--strict").stderr
    stories.replace(draft, "[unclosed", "Gate")
    stories.replace(draft, "draft: true", "")
    assert stories.game("night-watch").data["nights"]["late-night"] == {
        "title": "Late: night",
        "place": "Gate",
    }


def test_a_draft_is_previewed_as_far_as_it_goes(stories):
    stories.replace("content/night-watch/nights/late-night.yaml", "place: Dock", "place: ${unwritten}")
    previewer = Previewer(
        Workspace.open(stories.root), JobRunner(Cache(stories.root / "cache"), jobs=1), Saves()
    )
    view = previewer.view({"axis.night": "late-night", "component": "roles"})
    assert view.pages and {each.code for each in view.diagnostics} == {"unresolved-reference"}
    assert (view.pickers[1].value, view.pickers[1].options[-1][1]) == ("late-night", "Late night (draft)")
    assert previewer.view({"axis.night": "first"}).diagnostics == []


@pytest.mark.parametrize(
    "words", ["game night-watch", "night-watch night first", "night-watch case x", "game", "game ?"]
)
def test_new_overwrites_and_guesses_nothing(stories, words):
    assert stories.run("new", *words.split()).exit_code == 2
