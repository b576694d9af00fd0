"""The files of single cards: what names them, and where those that are held back go."""

import pikepdf
import pytest

from tablepack.resolve.game import ResolvedGame

GAME = "content/night-watch/game.yaml"
CARDS = """cards:
  - {id: proves-the-butler, text: A wet glove.}
  - {id: b, title: "The **Cook’s** extraordinarily long knife", text: Clean.}
  - {id: 3-a, title: Guilty, hidden: true, text: Guiltless.}
  - {id: spy, name: Spy, hidden: true, text: Espy the door.}
"""
FRONT = """{% block front %}
{% if card.title is defined %}
<h2 title="{{ card.title }}" style="text-transform: uppercase">
{{ card.title|inline if card.hidden is not defined }}</h2><p>{{ card.id }}</p>
{% endif %}<p>{{ card.text }}</p>
{% endblock %}"""


def built(small, **deck):
    small.edit(GAME, lambda game: game["components"][0].update(singly=True, accessible=True, **deck))
    return small.build("--paper", "a4").pack("night-watch")


def test_only_what_a_card_shows_names_its_file(small):
    small.write("content/night-watch/cards.yaml", CARDS)
    small.write("templates/clue.html", FRONT)
    pack = built(small, template="clue.html", shared_back=False)
    paths = [pack.folder / file["path"] for file in pack.entry["singles"]]
    assert [path.stem.removeprefix("table-roles-") for path in paths] == [
        "1",
        "2-the-cook-s-extraordinarily-long-knif",
        "3-3-a",
        "4",
    ]
    with pikepdf.open(paths[0]) as pdf:
        assert pdf.docinfo.Title == "Night Watch · Roles · 1"


@pytest.mark.parametrize(
    ("deck", "revealed", "folder"),
    [
        ({}, None, ""),
        ({"revealed": "in-play"}, "in-play", "/revealed-in-play"),
        ({"revealed": "to-one-player"}, "to-one-player", "/for-one-player"),
        ({"preview": False}, "in-play", "/revealed-in-play"),
        ({"preview": False, "revealed": "from-the-start"}, None, ""),
    ],
)
def test_files_that_are_held_back_have_a_folder_of_their_own(small, deck, revealed, folder):
    entry = built(small, **deck).entry
    for key, home in (("singles", "singles"), ("accessible", "screen-reader")):
        found = {(file["path"].rpartition("/")[0], file["revealed"]) for file in entry[key]}
        assert found == {(f"night-watch/{home}/night-watch{folder}", revealed)}


def test_event_cards_and_secret_roles_are_held_back_without_being_asked(workspace):
    game = workspace.game("change-of-details")
    components = ResolvedGame(game, game.variants()[0]).components
    assert {each.id: each.revealed for each in components if each.revealed and each.audience == "table"} == {
        **dict.fromkeys(["exhibit-a", "exhibit-b", "exhibit-c", "action-plan", "injects"], "in-play"),
        "roles": "to-one-player",
    }
