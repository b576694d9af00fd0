"""A workspace that a designer made with release 7b82840 opens whole, and so does its content/ alone.

Beside what `init` wrote, it holds an edition, and a game with two spreadsheets and a translation.
"""

import shutil

import pytest
from saved_words import unprinted
from support import CHECKOUT, Scratch, warm_cache

FROZEN = CHECKOUT / "tests/released/7b82840"


@pytest.fixture(params=["whole", "content alone"])
def released(request, tmp_path):
    part = "" if request.param == "whole" else "content"
    shutil.copytree(FROZEN / part, tmp_path / "released" / part)
    warm_cache(tmp_path / "released/build")
    return Scratch(tmp_path / "released")


def test_before_upgrade_only_its_windows_csv_is_refused(released):
    [fault] = released.check()
    assert (fault.code, fault.position.file) == ("encoding", "content/canteen/menu.csv")
    assert all(way in fault.hint for way in ("`tablepack upgrade`", "CSV UTF-8", "`encoding: "))


def test_after_upgrade_it_passes_a_strict_check(released):
    assert "Crème brûlée" in released.run("upgrade").output
    result = released.run("check", "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("game", "only", "component", "words"),
    [
        ("harbour", ["seats=8"], "role-cards", "Harbour Master"),
        ("stop-the-line", ["case=dry-dock", "mode=both"], "vote-script", "Exposure"),
        ("change-of-details", ["seats=4"], "timeline", "Listen for"),
    ],
)
def test_its_games_build(released, game, only, component, words):
    pack = released.build(game, "--paper=a4", *(f"--only={each}" for each in only)).pack(game)
    assert words.casefold() in pack.text(component).casefold()


def test_its_spreadsheets_print_as_they_did(released):
    released.run("upgrade")
    pages = released.html("canteen")
    assert "25%" in pages["suppliers"]
    assert "Crème brûlée" in pages["menu"]
    assert "It’s whatever the cook says." in pages["menu"]


def test_its_translations_print(released):
    released.run("upgrade")
    assert "Le boulanger" in released.html("canteen", "fr")["suppliers"]
    assert "Hafenmeisterin" in released.html("harbour", "de", seats=8)["role-cards"]


@pytest.mark.parametrize("game", ["stop-the-line", "malware-management"])
def test_a_saved_game_prints_its_own_words(released, game):
    assert unprinted(released, game) == []


def test_its_unedited_copies_hide_nothing_from_a_bundled_game(tmp_path):
    released = Scratch(shutil.copytree(FROZEN, tmp_path / "released"))
    own = released.root / "templates/stop-the-line/guide.html"
    assert released.game("stop-the-line").workspace.find("templates", "stop-the-line/guide.html") == own
    shutil.rmtree(released.root / "content/stop-the-line")
    released.write("content/ours/game.yaml", "format: 1\nextends: stop-the-line")
    seen = released.game("ours").workspace
    for name in (
        "templates/stop-the-line/guide.html",
        "schemas/stop-the-line/case.json",
        "schemas/kit/cards.json",
    ):
        assert seen.find(*name.split("/", 1)) == CHECKOUT / name
    own.write_text("Edited")
    assert released.game("ours").workspace.find("templates", "stop-the-line/guide.html") == own
