"""What holds for both games that are made with the kit alone."""

import json
import re

import pytest
from support import CHECKOUT, Scratch

GAMES = pytest.mark.parametrize("game", ["change-of-details", "one-bad-week"])


def sources(game):
    return "\n".join(
        path.read_text(encoding="utf-8") for path in (CHECKOUT / "content" / game).rglob("*.yaml")
    )


@GAMES
def test_it_has_no_template_schema_code_or_waiver(game):
    files = (path for path in (CHECKOUT / "content" / game).rglob("*") if path.is_file())
    assert {path.suffix for path in files} <= {".yaml", ".svg"}
    assert not re.search(r"\b(template|schema|stylesheet|extension):|# waive", sources(game))


@GAMES
def test_its_addresses_and_numbers_are_reserved_for_fiction(game):
    text = sources(game)
    assert {domain.rstrip(".").rpartition(".")[2] for domain in re.findall(r"@([\w.-]+)", text)} == {
        "example"
    }
    assert {number[:9] for number in re.findall(r"\b0\d{4} \d{6}", text)} <= {"01632 960", "07700 900"}
    assert set(re.findall(r"(\d+\.\d+\.\d+)\.\d+", text)) <= {"192.0.2", "203.0.113"}


@GAMES
def test_each_exhibit_fits_one_slide(shipped, game):
    for pack in shipped.packs(game):
        exhibits = [each for each in pack.page_texts("slides") if "Made up for an exercise" in each]
        numbers = [int(each.split()[-1]) for each in exhibits]  # slides that run on share a number
        assert len(set(numbers)) == len(numbers) >= 3


@GAMES
def test_every_choice_matters_and_the_advice_usually_wins(tmp_path, game):
    report = json.loads(Scratch.with_games(tmp_path, game).run("balance", game, "--format=json").stdout)
    assert report["alike"] == []
    best = {"random": [], "advised": [], "best": []}
    for row in report["odds"]:
        assert len(row["chances"]) >= 3
        best[row["strategy"]].append(next(iter(row["chances"].values())))
    assert 0 < min(best["random"]) <= max(best["random"]) < 0.2
    assert 0.6 < min(best["advised"]) <= max(best["advised"]) < 0.9
