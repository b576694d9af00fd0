"""Exhibits and pictures reach the slides, a cover reaches its places, and cards have small print."""

import io
import re

import pytest
import yaml
from PIL import Image
from support import Scratch

GAME = """format: 1
title: Flood
data: {stories: {folder: stories}}
axes: {story: {from: stories}}
audiences: {mole: {title: The mole}}
play: timeline
components:
  - {id: timeline, layout: inject-timeline, source: {from: story.incident}, audience: facilitator}
  - {id: cards, layout: inject-cards, source: {from: story.incident}, audience: table}
  - {id: brief, layout: handout, source: brief.yaml, audience: table}
  - {id: paper, layout: news, source: {from: story.paper, optional: true}, audience: table}
  - {id: demand, layout: ransom-note, source: {from: story.demand, optional: true}, audience: table}
  - {id: orders, layout: log, source: {from: story.orders, optional: true}, audience: mole}
  - {id: slides, layout: slides, source: slides.yaml, audience: table}
"""
WET = """title: Wet
cover_picture: cover.png
plan: plan.png
incident:
  injects:
    - title: Rain
      text: It rains.
      picture: rain.png
      show: [demand, orders]
      options: [{title: Talk, show: paper}, {title: Wait}]
    - {id: over, title: Sun, text: It stops., end: true}
paper: {paper: Echo, headline: Town floods, text: It did., note: Zebra}
demand: {headline: Pay up, text: Now., blocks: [{heading: Zebra}]}
orders: {entries: [{text: Zebra}]}
"""
DRY = "title: Dry\nincident: {injects: [{id: over, title: Sun, text: It stops., end: true}]}"
EACH = {"each": "story.incident.injects", "title": {"from": "item.title"}}
PLAN = {"title": "Plan", "picture": {"from": "story.plan", "optional": True}}


@pytest.fixture
def flood(tmp_path):
    def make(*slides):
        workspace = Scratch(tmp_path)
        files = {"game.yaml": GAME, "stories/wet.yaml": WET, "stories/dry.yaml": DRY}
        files |= {"brief.yaml": "{cover: true, blocks: [{text: Hello}]}"}
        files |= {"slides.yaml": yaml.safe_dump({"slides": [{"cover": True, "title": "Flood"}, *slides]})}
        for name, colour in (("cover", "teal"), ("plan", "grey"), ("rain", "navy")):
            Image.new("RGB", (70, 20), colour).save(picture := io.BytesIO(), "PNG")
            files[f"assets/{name}.png"] = picture.getvalue()
        for name, content in files.items():
            workspace.write(f"content/flood/{name}", content)
        return workspace

    return make


def titles(workspace, story):
    return re.findall("<h1>(.*?)</h1>", workspace.html("flood", story=story)["slides"])


def pictures(markup):
    return re.findall(r'src="(asset:\w+)"', markup)


def test_a_steps_exhibit_follows_it_and_an_options_comes_after_every_card(flood):
    workspace = flood(EACH)
    assert titles(workspace, "wet") == ["Flood", "Rain", "Demand", "Sun", "Paper"]
    assert "Zebra" not in workspace.html("flood", story="wet")["slides"]
    assert titles(flood(EACH | {"exhibits": False}), "wet") == ["Flood", "Rain", "Sun"]


def test_a_story_gets_no_slide_for_an_exhibit_or_a_picture_that_it_lacks(flood):
    workspace = flood({"exhibit": "paper"}, PLAN, EACH)
    assert workspace.check() == []
    assert titles(workspace, "wet") == ["Flood", "Paper", "Plan", "Rain", "Demand", "Sun"]
    assert titles(workspace, "dry") == ["Flood", "Sun"]


@pytest.mark.parametrize(
    ("slide", "code"),
    [
        ({"exhibit": "orders"}, "spoiler"),
        ({"exhibit": "papr"}, "wrong-choice"),
        ({"exhibit": "timeline"}, "wrong-choice"),
        ({"exhibit": "paper", "picture": "plan.png"}, "bad-value"),
        ({"title": "Plan", "picture": {"from": "story.plan"}}, "unresolved-reference"),
        ({"text": "Hello"}, "missing-key"),
    ],
)
def test_a_slide_that_cannot_be_shown_fails_the_check(flood, slide, code):
    assert flood(slide).codes() == {code}


def test_a_cover_and_an_injects_picture_reach_the_paper_and_the_slides(flood):
    workspace = flood(EACH)
    wet, dry = (workspace.html("flood", story=name) for name in ("wet", "dry"))
    [cover], [rain] = pictures(wet["brief"]), pictures(wet["cards"])
    assert pictures(wet["slides"]) == [cover, rain] and cover != rain
    assert pictures(dry["brief"] + dry["slides"]) == []


def test_a_long_exhibit_runs_on_to_more_slides_and_the_site_has_the_cover(flood):
    workspace = flood({"exhibit": "demand"})
    workspace.replace("content/flood/stories/wet.yaml", "Now.", "Pay us by noon. " * 80 + "Last word.")
    pages = workspace.build("--paper=a4", "--only=story=wet").pack("flood").page_texts("slides")[1:]
    assert len(pages) > 1 and "Last word." in pages[-1]
    assert all("Made up for an exercise" in each for each in pages)

    assert workspace.run("site", "--only=story=wet", "--jobs=1").exit_code == 0
    [page] = (
        each for each in workspace.root.glob("build/site/flood/*.html") if "story-cover" in each.read_text()
    )
    [address] = re.findall(r'class="story-cover" src="(.*?)"', page.read_text())
    assert Image.open(page.parent / address).size == (70, 20)


@pytest.mark.parametrize("lines", [15, 16, 17, 20, 34, 35])
def test_an_exhibit_that_runs_on_strands_no_line_or_two(make_game, lines):
    entries = [
        {"time": "09:00", "text": f"Signed in from the office, as on any other day ({n})"}
        for n in range(lines)
    ]
    workspace = make_game(
        ("log", "log", {"entries": entries}), ("slides", "slides", {"slides": [{"exhibit": "log"}]})
    )
    counts = [
        each.count("Signed in") for each in workspace.build("--paper=a4").pack("kit").page_texts("slides")
    ]
    assert sum(counts) == lines and counts[-1] >= 4
    assert len(counts) == (1 if lines == 15 else 2 if lines < 30 else 3)


@pytest.mark.parametrize(
    ("layout", "key", "more"),
    [
        ("cards", "cards", {}),
        ("cards", "cards", {"suit": "Hearts", "value": "Q"}),
        ("role-cards", "roles", {"asks": "Why?"}),
        ("inject-cards", "injects", {"ask": "Why?"}),
    ],
)
def test_a_card_has_its_own_small_print_or_else_its_decks(make_game, layout, key, more):
    card, own = {"title": "Rain", "text": "It rains all day. " * 9, **more}, "From the weather office. " * 4
    source = {"small_print": "Made in Lowbridge.", key: [card, card | {"small_print": own}]}
    printed = make_game(("deck", layout, source)).build("--paper=a4").pack("kit").text("deck")
    assert (printed.count("Made in Lowbridge."), printed.count("From the")) == (1, 4)
