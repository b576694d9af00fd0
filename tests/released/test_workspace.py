"""A workspace as the first release's `init` wrote it opens whole, and so does its content/ alone."""

import shutil

import pytest
from saved_words import unprinted
from support import CHECKOUT, Scratch, warm_cache

FROZEN = CHECKOUT / "tests/released/e621904"
SAMPLES = {
    "night-watch": [],
    "stop-the-line": ["case=night-release", "mode=both"],
    "malware-management": ["scenario=cold-chain", "seats=8"],
}


@pytest.fixture(params=["whole", "content alone"])
def released(request, tmp_path):
    part = "" if request.param == "whole" else "content"
    shutil.copytree(FROZEN / part, tmp_path / "released" / part)
    warm_cache(tmp_path / "released/build")
    return Scratch(tmp_path / "released")


def test_it_passes_a_strict_check(released):
    result = released.run("check", "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("game", SAMPLES)
def test_every_sentence_is_in_print(released, game):
    # A build fails if any of its HTML is not laid out, so a sample of the PDFs is enough.
    pack = released.build(game, "--paper=a4", *(f"--only={each}" for each in SAMPLES[game])).pack(game)
    assert unprinted(released, game, pack.text("start-here")) == []


def test_its_unedited_schemas_block_no_new_key_and_an_edited_one_still_counts(tmp_path):
    released = Scratch(shutil.copytree(FROZEN, tmp_path / "released"))
    released.replace("content/night-watch/cards.yaml", "id: insider", "suit: Traitors")
    assert released.check("night-watch") == []
    released.replace("schemas/plain-deck.json", '"back":', '"verso":')
    assert released.codes("night-watch") == {"unknown-key"}
