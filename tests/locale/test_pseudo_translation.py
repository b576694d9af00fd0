"""Every shipped game prints under a translation that is 30% longer, with no English left."""

import pytest
from pseudo import CODE, english_in, pseudo, pseudo_translate, words_of
from support import Scratch, page_texts, render_all

from tablepack.check.workspace import check_workspace
from tablepack.render.renderer import Look, Renderer
from tablepack.workspace import Workspace

PRINTED = {
    "night-watch": [],
    "change-of-details": ["seats=4"],
    "stop-the-line": ["case=winter-appeal", "mode=both"],
}
"""The one pack of each game that is typeset."""


@pytest.fixture(params=PRINTED)
def name(request):
    return request.param


@pytest.fixture
def translated(tmp_path, name):
    workspace = Scratch.with_games(tmp_path, name)
    pseudo_translate(workspace, name)
    return workspace


def test_it_is_longer_and_english_stands_out():
    text = "Deal one card to each player, and wait until the day ends in a vote. " * 9
    assert len(pseudo(text)) / len(text) == pytest.approx(1.3, abs=0.01)
    assert english_in(pseudo(text) + "on page 3 of rules.pdf") == {"on", "page", "of"}


def test_a_pack_builds_with_no_english(translated, name):
    only = [f"--only={each}" for each in PRINTED[name]]
    built = translated.build(name, "--language", CODE, "--paper=a4", *only)
    left = {pdf.name: english_in(" ".join(page_texts(pdf))) for pdf in (built.folder / name).rglob("*.pdf")}
    assert left and {file: words for file, words in left.items() if words} == {}


def test_no_variant_has_english_in_its_html(translated, name):
    workspace = Workspace.open(translated.root, CODE)
    [game], faults = check_workspace(workspace, [name])
    assert faults == []
    renderer = Renderer(workspace, Look.of(game))
    left = {
        (each.component.id, word)
        for variant in game.variants()
        for each in render_all(game, variant, renderer)
        for fragment in each.fragments
        for word in english_in(words_of(fragment.html))
    }
    assert left == set()
