"""A sheet marked `overleaf` is printed as more pages of the one before it."""

import pytest

GAME = "content/night-watch/game.yaml"


def with_notes(small, **notes):
    small.write("templates/front.html", "<h1>Front</h1>")
    small.write("templates/notes.html", "<h1>Further notes</h1>")

    def change(game):
        game["components"][1] |= {"template": "front.html", "sides": 2}
        sheet = {"id": "notes", "kind": "sheet", "audience": "facilitator", "template": "notes.html"}
        game["components"].append(sheet | {"overleaf": True} | notes)

    small.edit(GAME, change)
    return small.build("--paper", "a4").pack("night-watch")


def test_it_goes_on_the_back(small):
    pack = with_notes(small)
    front, back = pack.page_texts("guide")
    assert "Front" in front
    assert "Further notes" in back
    assert pack.component("guide")["count"] == 1


@pytest.mark.parametrize("notes", [{"audience": "table"}, {"copies": 2}])
def test_it_stands_alone_if_that_sheet_is_for_others_or_in_another_number(small, notes):
    pack = with_notes(small, **notes)
    assert "Further notes" in pack.text("notes")
    assert "Further notes" not in pack.text("guide")
