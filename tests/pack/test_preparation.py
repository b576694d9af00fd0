"""Start here's preparation time follows the words, the sheets and the cuts."""

import pytest

GAME = "content/night-watch/game.yaml"
PAGE = '<p style="break-before: page">{{ "read " * 600 }}</p>'


@pytest.mark.parametrize(
    ("guide", "notes", "reading"),
    [
        ({}, {}, 12),
        ({}, {"reference": True}, 9),
        ({"read_first": 2}, {}, 6),
        ({"read_first": False}, {"read_first": True, "versions": 2}, 3),
    ],
)
def test_minutes(small, guide, notes, reading):
    small.write("templates/guide.html", PAGE * 3)
    small.write("templates/notes.html", PAGE)

    def change(game):
        game["components"][1] |= {"template": "guide.html", **guide}
        sheet = {"id": "notes", "kind": "sheet", "audience": "facilitator", "template": "notes.html"}
        game["components"].append(sheet | notes)

    small.edit(GAME, change)
    pack = small.build("--paper", "a4").pack("night-watch")
    # Five or six sheets take 75 or 90 seconds, and two rows of three cards take 11 cuts, or 55 seconds.
    assert pack.entry["preparation_minutes"] == reading + 2 + 1
    page = pack.text("start-here")
    assert f"Allow {2 * (reading + 3)} minutes to prepare the first time." in page
    assert f"allow {reading + 3}: {reading} to read, 2 to print, 1 to cut" in page
