"""A workspace as the first release's `init` wrote it opens whole, and so does its content/ alone."""

import html
import re
import shutil
import subprocess
import sys
from collections import Counter
from itertools import chain

import pytest
import yaml
from support import CHECKOUT, Scratch, warm_cache

FROZEN = CHECKOUT / "tests/released/e621904"
SAMPLES = {
    "night-watch": [],
    "stop-the-line": ["case=night-release", "mode=both"],
    "malware-management": ["scenario=cold-chain", "seats=8"],
}
# What the release itself left off the paper: words for the site, and the register, which is for designers.
NEVER_PRINTED = re.compile(r".*\.summar(y|ies.*)|rules\.register\.text")
# Spare commitments of the roles that only large tables seat, and a line of a Start here outside the sample.
SPARE = (
    "I will brief our loudest",
    "I will have the plan",
    "I will have every manager",
    "One for each meeting",
)


@pytest.fixture(params=["whole", "content alone"])
def released(request, tmp_path):
    part = "" if request.param == "whole" else "content"
    shutil.copytree(FROZEN / part, tmp_path / "released" / part)
    warm_cache(tmp_path / "released/build")
    return Scratch(tmp_path / "released")


def letters(text):
    return "".join(filter(str.isalpha, text.casefold()))


def typed(value, path):
    if isinstance(value, str):
        yield path, value
    for key, child in value.items() if isinstance(value, dict) else ():
        yield from typed(child, f"{path}.{key}")
    for child in value if isinstance(value, list) else ():
        yield from typed(child, path)


def sentences(game):
    """Every run of three words or more, between the references and the markup."""
    for file in sorted((FROZEN / "content" / game).rglob("*.*")):
        text = file.read_text(encoding="utf-8")
        data = yaml.load(text, yaml.CBaseLoader) if file.suffix == ".yaml" else text
        for path, prose in typed(data, file.stem):
            for run in re.split(r"\$\{.*?\}|\]\(.*?\)|[.?!:|] |\n", prose):
                if len(run.split()) >= 3 and not NEVER_PRINTED.fullmatch(path) and not run.startswith(SPARE):
                    yield path, run


def test_it_passes_a_strict_check(released):
    result = released.run("check", "--strict")
    assert result.exit_code == 0, result.output


def most_different_first(variants):
    """Each time, the one with the least used values. Of equals, the last, which has the largest table."""
    uses, left = Counter(), variants[::-1]
    while left:
        left.remove(variant := min(left, key=lambda each: sum(uses[pair] for pair in each.items())))
        uses.update(variant.items())
        yield variant


@pytest.mark.parametrize("game", SAMPLES)
def test_every_sentence_is_in_print(released, game):
    # A build fails if any of its HTML is not laid out, so a sample of the PDFs is enough.
    pack = released.build(game, "--paper=a4", *(f"--only={each}" for each in SAMPLES[game])).pack(game)
    pages = (
        " ".join(released.html(game, **each).values())
        for each in most_different_first(released.variants(game))
    )
    missing = list(sentences(game))
    for text in chain(
        [pack.text("start-here")], (html.unescape(re.sub("<[^>]*>", "", each)) for each in pages)
    ):
        printed = letters(text)
        if not (missing := [(path, run) for path, run in missing if letters(run) not in printed]):
            break
    assert missing == []


def test_its_make_file_finds_the_modules_that_it_runs(small):
    small.build()
    modules = re.findall(r"python -m (tablepack\S+)", (FROZEN / "tablepack.mk").read_text())
    assert len(modules) == 2
    for module in modules:
        subprocess.run([sys.executable, "-m", module], cwd=small.root, check=True)
    assert "night-watch-a4.zip" in small.read("build/release/SHA256SUMS")


def test_its_unedited_schemas_block_no_new_key_and_an_edited_one_still_counts(tmp_path):
    released = Scratch(shutil.copytree(FROZEN, tmp_path / "released"))
    released.replace("content/night-watch/cards.yaml", "id: insider", "suit: Traitors")
    assert released.check("night-watch") == []
    released.replace("schemas/plain-deck.json", '"back":', '"verso":')
    assert released.codes("night-watch") == {"unknown-key"}
