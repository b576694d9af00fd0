"""Every shipped game plays in the page as it does in Python, and can be run to its end by keyboard."""

import json
import random
import re

import jsonschema
from axe_playwright_python.sync_playwright import Axe
from play_pages import PLAY_AT_RANDOM, assert_follows_the_rules, page_of
from support import CHECKOUT

from tablepack.layouts.briefs import playing_of
from tablepack.resolve.game import ResolvedGame

LOG_SCHEMA = jsonschema.Draft202012Validator(json.loads((CHECKOUT / "schemas/play-log.json").read_bytes()))
KEYS_NOW = """() => ({
  isOver: !!document.querySelector("#save-log"),
  look: [...document.querySelectorAll("#now .controls > *, #now .sum")].map((each) => each.className).join(),
  die: document.querySelector("#rolled")?.max,
  next: !document.querySelector("#primary")?.disabled,
  keys: [...document.querySelectorAll("#now .controls button[data-key]:enabled:not(.forced)")]
    .map((each) => each.dataset.key),
  interrupt: !!document.querySelector(".interrupt:enabled"),
})"""
SHOWN = """[...document.querySelectorAll(".frame > div")]
  .flatMap((each) => [...each.shadowRoot.querySelectorAll("body, .face")])
  .map((each) => each.className).join()"""


def play_seeds(page, resolved, seeds):
    endings = set()
    for version in range(1, resolved.versions + 1):
        for game in json.loads(page.evaluate(PLAY_AT_RANDOM, [seeds, version])):
            assert_follows_the_rules(playing_of(resolved, version).play, game["log"], game["offered"])
            endings.add(game["log"]["ending"]["id"])
    LOG_SCHEMA.validate(game["log"])
    return endings


def test_seeded_games_of_every_key_give_pythons_states(laptop, night_shift):
    resolved = ResolvedGame(night_shift.game("night-shift"), {})
    assert play_seeds(laptop.open(page_of(resolved)), resolved, list(range(100))) == {"safe", "robbed"}


def test_seeded_games_give_pythons_states_in_every_shipped_game(laptop, shipped_variants, shipped_page):
    """Variants that differ only in their words are played once."""
    for resolved in {playing_of(each).play: each for each in shipped_variants}.values():
        assert len(shipped_page(resolved)) < 1_000_000, resolved.name
        page = laptop.open(shipped_page(resolved))
        play_seeds(page, resolved, list(range(12 // resolved.versions)))
        page.close()


def assert_passes_axe(page):
    """Axe is slow to load, so each page loads it once."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    faults = page.evaluate("axe.run({resultTypes: ['violations']}).then((found) => found.violations)")
    assert [(fault["id"], node["html"][:200]) for fault in faults for node in fault["nodes"]] == []


def test_each_game_and_mode_is_played_to_an_ending_by_keyboard(laptop, shipped_variants, shipped_page):
    modes = {(each.game.id, each.variant.get("mode")): each for each in shipped_variants}
    checked = set()
    for resolved in modes.values():
        page, dice = laptop.open(shipped_page(resolved)), random.Random(1)
        assert_passes_axe(page)
        players = laptop.players(page)
        page.keyboard.press("1")
        page.keyboard.press("Enter")
        while not (now := page.evaluate(KEYS_NOW))["isOver"]:
            if now["look"] not in checked:
                checked.add(now["look"])
                assert_passes_axe(page)
            if now["interrupt"] and dice.random() < 0.03:
                page.keyboard.press("!")
            elif now["die"]:
                page.keyboard.type(f"{dice.randint(1, int(now['die']))}\n")
            else:
                page.keyboard.press("Enter" if now["next"] else dice.choice(now["keys"]))
        assert_passes_axe(page)
        assert_passes_axe(players)
        shown = set(re.findall(r"\b(?:deck|sheet)-([\w-]+)", players.evaluate(SHOWN)))
        assert shown and shown <= {each.id for each in resolved.components if each.audience == "table"}
        assert_follows_the_rules(playing_of(resolved).play, laptop.log(page))
        players.close()
        page.close()
