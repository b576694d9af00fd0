import shutil
from pathlib import Path

import pytest
from support import CHECKOUT, Scratch

from tablepack.authoring.new_workspace import starter_files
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


@pytest.fixture
def released(tmp_path):
    return Scratch(shutil.copytree(CHECKOUT / "tests/released/e621904", tmp_path / "released"))


def files_of(workspace, part):
    paths = (path for path in workspace.root.rglob("*") if path.is_file() and part in path.parts)
    return {path.relative_to(workspace.root).as_posix(): path.read_bytes() for path in paths}


def test_upgrade_refreshes_an_unedited_game_whole_and_keeps_an_edited_one_whole(released):
    released.replace("content/stop-the-line/rules.yaml", "wrongful: {exposure: 2}", "wrongful: {exposure: 3}")
    released.write("README.md", "Ours")
    shutil.rmtree(released.root / "content/night-watch")
    edited, result = files_of(released, "stop-the-line"), released.run("upgrade")
    assert "--extends stop-the-line" in result.stderr and "your edited README.md" in result.stderr
    assert (files_of(released, "stop-the-line"), released.read("README.md")) == (edited, "Ours")
    latest = {name: raw for name, raw in starter_files().items() if "malware-management" in Path(name).parts}
    assert files_of(released, "malware-management") == latest
    assert released.read("tablepack.mk").encode() == starter_files()["tablepack.mk"]
    assert (released.check(), files_of(released, "night-watch")) == ([], {})
    assert "Refreshed 0 files" in released.run("upgrade").stderr


def test_an_upgrade_that_is_stopped_changes_nothing(released, monkeypatch):
    before, replace = files_of(released, "released"), Path.replace

    def locked(path, target):
        if path.name == "tablepack.mk":
            raise PermissionError(13, "Permission denied", str(path))
        replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    assert "tablepack.mk cannot be changed" in released.run("upgrade").stderr
    assert files_of(released, "released") == before
