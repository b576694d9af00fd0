"""A language that the workspace never asked for fails nothing, and only a finished one is published."""

import shutil

import pytest
from support import CHECKOUT, Scratch

from tablepack.check.workspace import check_workspace
from tablepack.prose.languages import finished_translations
from tablepack.workspace import Workspace

GAME = "malware-management"
HOME = f"content/{GAME}/"


def published(workspace):
    games, faults = finished_translations(workspace.game(GAME))
    return [each.language.code for each in games], [each.code for each in faults]


@pytest.fixture(params=["init", "a copy"])
def shipped_in_german(request, tmp_path):
    if request.param == "a copy":
        return Scratch.with_games(tmp_path, GAME)
    assert Scratch(tmp_path).run("init", tmp_path / "new").exit_code == 0
    return Scratch(tmp_path / "new")


def test_rewording_a_game_takes_german_off_the_site_and_fails_nothing(shipped_in_german):
    workspace = shipped_in_german
    assert published(workspace) == (["de"], [])
    workspace.edit(HOME + "game.yaml", lambda game: game.update(title="Our crisis"))
    assert (workspace.check(GAME), published(workspace)) == ([], ([], []))
    assert [each.code for each in check_workspace(Workspace.open(workspace.root, "de"), [GAME])[1]] == [
        "untranslated"
    ]

    workspace.run("translate", GAME, "de")
    assert (workspace.codes(GAME), published(workspace)) == ({"untranslated"}, ([], ["untranslated"]))


def test_a_saved_copy_stays_on_the_site_in_german_and_a_new_story_fails_nothing(tmp_path):
    shutil.copytree(CHECKOUT / "tests/released/7b82840" / HOME, tmp_path / HOME)
    workspace = Scratch(tmp_path)
    assert published(workspace) == (["de"], [])
    story = workspace.read(HOME + "scenarios/cold-chain.yaml")
    workspace.write(HOME + "scenarios/thaw.yaml", story.replace("title: ", "title: Thaw ", 1))
    assert workspace.check(GAME) == []
