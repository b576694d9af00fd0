"""Every shipped game prints under a translation that is 30% longer, with no English left."""

import pypdfium2
import pytest
from pseudo import CODE, english_in, pseudo, pseudo_translate, words_of
from support import CHECKOUT, Scratch, page_texts, render_all

from tablepack.check.workspace import check_workspace
from tablepack.render.renderer import Look, Renderer
from tablepack.workspace import Workspace

PRINTED = {
    "night-watch": [],
    "change-of-details": ["seats=4"],
    "one-bad-week": ["story=sent-items"],
    "stop-the-line": ["case=winter-appeal", "mode=both"],
    "malware-management": ["scenario=cold-chain", "seats=5"],
}
"""The one pack of each game that is typeset."""
EDITIONS = {"malware-management": ["malware-management-hour"]}
"""Each is built with its parent, as they share most of their pages."""


@pytest.fixture(params=PRINTED)
def name(request):
    return request.param


@pytest.fixture
def translated(tmp_path, name):
    workspace = Scratch.with_games(tmp_path, name, *EDITIONS.get(name, ()))
    for game in (name, *EDITIONS.get(name, ())):
        pseudo_translate(workspace, game)
    return workspace


def english_by_file(folder):
    """On the pages, in the title and in the bookmarks of each PDF."""
    left = {}
    for path in folder.rglob("*.pdf"):
        with pypdfium2.PdfDocument(path) as pdf:
            around = [pdf.get_metadata_value("Title"), *(mark.get_title() for mark in pdf.get_toc())]
        left[path.relative_to(folder).as_posix()] = english_in(" ".join([*page_texts(path), *around]))
    assert left
    return {file: words for file, words in left.items() if words}


def test_every_shipped_game_is_tried():
    assert {*PRINTED}.union(*EDITIONS.values()) == set(Workspace(CHECKOUT).game_folders())


def test_it_is_longer_and_english_stands_out():
    text = "Deal one card to each player, and wait until the day ends in a vote. " * 9
    assert len(pseudo(text)) / len(text) == pytest.approx(1.3, abs=0.01)
    assert english_in(pseudo(text) + "on page 3 of rules.pdf") == {"on", "page", "of"}


def test_a_pack_builds_with_no_english(translated, name):
    built = translated.build("--language", CODE, "--paper=a4", *(f"--only={each}" for each in PRINTED[name]))
    assert all(map(built.packs, (name, *EDITIONS.get(name, ()))))
    assert english_by_file(built.folder) == {}


def test_no_variant_has_english_in_its_html(translated):
    workspace = Workspace.open(translated.root, CODE)
    games, faults = check_workspace(workspace)
    assert games and faults == []
    left = {
        (game.id, each.component.id, word)
        for game in games
        for renderer in [Renderer(workspace, Look.of(game))]
        for variant in game.variants()
        for each in render_all(game, variant, renderer)
        for fragment in each.fragments
        for word in english_in(words_of(fragment.html))
    }
    assert left == set()


def test_an_event_has_no_english(small):
    small.edit("content/night-watch/game.yaml", lambda game: game.update(players=[{"min": 4, "max": 6}]))
    pseudo_translate(small, "night-watch")
    small.write("day.yaml", f"name: {pseudo('Day')}\ndate: 4.3.27\ngame: night-watch\npeople: 11")
    assert small.run("event", small.root / "day.yaml", "--language", CODE, "--jobs=1").exit_code == 0
    assert english_by_file(small.root / "build/events") == {}
