"""Where the page goes: each pack's zip and manifest, Start here, the site and an event's tables."""

import json
import re
from zipfile import ZipFile

from play_pages import page_of

from tablepack.model.component import PLAY_PAGE
from tablepack.resolve.game import ResolvedGame


def data_in(page):
    return json.loads(re.search(r'<script id="pack"[^>]*>(.*?)</script>', page.decode(), re.DOTALL)[1])


def test_one_page_serves_every_printing(night_shift):
    built = night_shift.build()
    pages = {(built.folder / pack.entry["play"]).read_bytes() for pack in built.packs("night-shift")}
    pack = built.pack("night-shift")
    assert pages == {ZipFile(built.folder / pack.entry["zip"]).read(f"night-shift-a4/{PLAY_PAGE}")}
    assert PLAY_PAGE in pack.text("start-here").replace("- ", "-")
    resolved = ResolvedGame(night_shift.game("night-shift"), {})
    assert pages == {page_of(resolved, code=pack.entry["edition"])}, "the same content gives the same bytes"
    saver = night_shift.build("--ink=saver", "--paper=a4").pack("night-shift")
    assert (built.folder / saver.entry["play"]).read_bytes() == page_of(resolved, code=saver.entry["edition"])


def test_a_game_with_no_steps_has_no_page(small):
    pack = small.build("--paper=a4").pack("night-watch")
    assert "play" not in pack.entry and PLAY_PAGE not in pack.text("start-here")


def test_it_may_load_and_send_nothing(night_shift):
    page = page_of(ResolvedGame(night_shift.game("night-shift"), {})).decode()
    policy = re.search(r'Content-Security-Policy" content="([^"]*)"', page)[1]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:] if "sha256-" not in source}
    assert policy.startswith("default-src 'none';") and sources == {"'none'", "'unsafe-inline'", "data:"}
    assert re.search(r"script-src( 'sha256-[^']+'){2};", policy)


def test_each_table_of_an_event_gets_its_own_page_in_its_own_version(night_shift):
    night_shift.write("day.yaml", "name: Away day\ndate: 2 March\ngame: night-shift\npeople: 8\n")
    assert night_shift.run("event", "day.yaml", "--jobs=1").exit_code == 0
    found = [data_in(each.read_bytes()) for each in sorted(night_shift.root.glob("build/events/**/*.html"))]
    assert [(each["event"], [version["number"] for version in each["versions"]]) for each in found] == [
        ({"name": "Away day", "date": "2 March", "table": f"Table {number}"}, [number]) for number in (1, 2)
    ]
    assert [each["seats"] for each in found] == [4, 4]


def test_the_site_links_it_behind_the_spoiler_warning(night_shift):
    assert night_shift.run("site", "--jobs=1").exit_code == 0
    page = night_shift.read("build/site/night-shift/night-shift.html")
    [item] = [each for each in page.split("<li>") if PLAY_PAGE in each]
    assert "Spoilers: Facilitator only" in item
    linked = night_shift.root / "build/site/night-shift" / re.search(r'href="([^"]*)"', item)[1]
    assert data_in(linked.read_bytes())["game"]["id"] == "night-shift"


def test_an_exhibit_that_is_on_no_slide_need_not_fit_one(night_shift):
    zones = [{"title": f"Floor {n}", "nodes": [{"id": f"pc-{n}", "title": f"Desk {n}"}]} for n in range(8)]
    night_shift.write("content/night-shift/plan.yaml", json.dumps({"zones": zones}))
    night_shift.write("content/night-shift/slides.yaml", "slides: [{title: Welcome, text: Sit down.}]")
    added = [
        {"id": "plan", "layout": "network", "source": "plan.yaml", "audience": "table"},
        {"id": "slides", "layout": "slides", "source": "slides.yaml", "audience": "table"},
    ]
    night_shift.edit("content/night-shift/game.yaml", lambda game: game["components"].extend(added))
    pieces = data_in(page_of(ResolvedGame(night_shift.game("night-shift"), {})))["pieces"]
    assert [each["slide"] for each in pieces if each["id"] == "plan"] == [None]
