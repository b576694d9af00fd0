import io
import json
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops
from playwright.sync_api import expect
from support import CHECKOUT, Scratch

from tablepack.authoring.preview.server import PreviewServer

PATIENCE = 60
"""Seconds before a wait counts as a hang."""
TOO_LONG = "Keep the lights on and on. " * 60
ENDLESS = "{% for n in range(9999) %}" * 3 + "{% endfor %}" * 3


class Served(Scratch):
    """A workspace with `tablepack serve` running on it."""

    def __enter__(self):
        command = [sys.executable, "-m", "tablepack", "-C", self.root, "serve", "--port", "0"]
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # A shell's background job ignores Ctrl-C, and its children would inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())[1])
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        try:
            assert self.process.communicate(timeout=PATIENCE) == ("", "")
            assert self.process.returncode == 0
        finally:
            self.process.kill()

    def get(self, address, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", address, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.read()

    def picture(self, address):
        return Image.open(io.BytesIO(self.get(address)[1]))

    def view(self, query, until=lambda view: not view["problems"]):
        """Follows saves as the browser does, until the view is as wanted."""
        seen, deadline = "", time.monotonic() + PATIENCE
        while True:
            seen = json.loads(self.get(f"/saves?after={seen}")[1])["saves"]
            view = json.loads(self.get(f"/view?{query}")[1])
            if until(view):
                return view
            assert time.monotonic() < deadline, view


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def game(served):
    """The name of a copy of Night Watch that is this test's own."""
    name = f"game-{len(list(served.root.glob('content/*')))}"
    shutil.copytree(CHECKOUT / "content/night-watch", served.root / "content" / name)
    served.view(f"game={name}")
    return name


@pytest.fixture
def page(browser):
    expect.set_options(timeout=PATIENCE * 1000)
    with browser.new_context() as context:
        yield context.new_page()


def images(view):
    return [page["image"] for page in view["pages"]]


def has(code):
    return lambda view: code in [problem["code"] for problem in view["problems"]]


def picked(view):
    return {picker["name"]: picker["value"] for picker in view["pickers"]}


def test_an_edit_redraws_only_its_page_and_that_page_is_the_built_one(served, game):
    cards = [{"id": f"c{n}", "title": f"Card {n}", "text": "Wait."} for n in range(20)]
    served.edit(f"content/{game}/cards.yaml", lambda deck: deck.update(cards=cards))
    before = images(served.view(f"game={game}", lambda view: len(view["pages"]) == 3))
    served.replace(f"content/{game}/cards.yaml", "Card 10", "Card ten")
    after = images(served.view(f"game={game}", lambda view: images(view) != before))
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]

    shown = served.picture(after[1])
    with pypdfium2.PdfDocument(served.build(game, "--paper", "a4").pack(game).path("roles")) as pdf:
        assert shown.tobytes() == pdf[1].render(scale=120 / 72).to_pil().tobytes()


@pytest.mark.parametrize(
    ("file", "broken", "code"),
    [
        ("game.yaml", "", "empty-file"),
        ("game.yaml", "- a list", "wrong-type"),
        ("cards.yaml", b"\xff\xd8\xff", "encoding"),
        ("guide.md", "${nothing}", "unresolved-reference"),
    ],
)
def test_a_broken_file_keeps_the_last_good_pages_and_the_pickers(served, game, file, broken, code):
    good, text = served.view(f"game={game}"), served.read(f"content/{game}/{file}")
    served.write(f"content/{game}/{file}", broken)
    view = served.view(f"game={game}", has(code))
    assert (view["stale"], view["pages"], view["pickers"]) == (True, good["pages"], good["pickers"])
    assert served.get(images(view)[0])[0] == 200
    served.write(f"content/{game}/{file}", text)
    assert served.view(f"game={game}") == good


def test_a_page_past_the_budget_is_marked(served, game):
    served.edit(f"content/{game}/game.yaml", lambda manifest: manifest["components"][1].update(pages=1))
    served.write(f"content/{game}/guide.md", "Wait.\n\n" * 50)
    view = served.view(f"game={game}&component=guide", has("page-budget"))
    assert [len(page["marks"]) for page in view["pages"]] == [0, 1]


def test_a_mark_turns_with_cards_that_lie_sideways(served, game):
    wide = {"width": 200, "height": 60}
    served.edit(f"content/{game}/game.yaml", lambda manifest: manifest["components"][0].update(size=wide))
    good = served.view(f"game={game}", lambda view: view["pages"][0]["pixels"] == [1403, 992])["pages"][0]
    before = served.picture(good["image"])
    served.replace(f"content/{game}/cards.yaml", "Analyst", "W" * 90)
    front = served.view(f"game={game}", has("overflow"))["pages"][0]
    [mark] = front["marks"]
    left, top, width, height = (part * side for part, side in zip(mark, before.size * 2, strict=True))
    assert width / height == pytest.approx(200 / 60, rel=0.01)
    changed = ImageChops.difference(before, served.picture(front["image"]))
    assert changed.crop((left + 20, top + 20, left + width - 20, top + height - 20)).getbbox()


def test_a_broken_start_new_folders_and_a_lost_one(small):
    manifest = small.read("content/night-watch/game.yaml")
    small.write("content/night-watch/game.yaml", "title: [")
    with Served(small.root) as served:
        assert served.view("", lambda view: view["problems"])["pages"] == []
        small.write("content/night-watch/.game.yaml.tmp", manifest)
        (small.root / "content/night-watch/.game.yaml.tmp").replace(
            small.root / "content/night-watch/game.yaml"
        )
        good = served.view("")

        for name, broken, code in [
            ("templates/shared/plain-deck.html", "{% block front %}", "template"),
            ("templates/shared/plain-deck.html", ENDLESS, "limit"),
            ("schemas/plain-deck.json", "{", "bad-schema"),
            ("fonts/own.ttf", "not a font", "bad-asset"),
        ]:
            small.write(name, broken)
            assert served.view("", has(code))["pages"] == good["pages"]
            (small.root / name).unlink()
            assert served.view("") == good

        css = (CHECKOUT / "templates/shared/base.css").read_text(encoding="utf-8")
        small.write("templates/shared/base.css", css + "h2 { color: red !important }")
        served.view("", lambda view: not view["problems"] and images(view)[0] != images(good)[0])

        (small.root / "content").rename(small.root / "away")
        served.view("", has("unreadable"))
        (small.root / "away").rename(small.root / "content")
        served.view("")
        small.write("content/night-watch/rules.yaml", "")
        served.view("", has("empty-file"))


def test_it_serves_only_the_preview_and_only_under_its_own_name(served, game):
    assert served.get("/", Host=f"localhost:{served.port}")[0] == 200
    for host in ("example.org", "localhost.example.org", ""):
        assert served.get("/view", Host=host)[0] == 403
    for address in (f"/content/{game}/guide.md", "/../shared/base.css", f"/pages/{'0' * 64}.png", "/pages/"):
        assert served.get(address)[0] == 404
    assert picked(served.view("game=..&component=..&paper=a0", lambda _: True))["game"] == "game-0"


def test_it_binds_to_loopback():
    with PreviewServer(0, None) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_is_explained(small):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = small.run("serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "is in use. Choose another with `--port N`" in result.stderr


def test_the_browser_follows_saves_and_marks_the_overflowing_card(served, game, page):
    cards = f"content/{game}/cards.yaml"
    page.goto(f"http://127.0.0.1:{served.port}/?game={game}")
    front, problems = page.locator("#pages img").first, page.get_by_label("Problems")
    expect(page.get_by_role("status")).to_have_text("This pack builds")
    expect(front).to_have_js_property("naturalWidth", 993)
    first = front.get_attribute("src")

    served.replace(cards, "Insider", "<img src=x> Mole")
    expect(front).not_to_have_attribute("src", first)
    good, text = front.get_attribute("src"), served.read(cards)

    served.replace(cards, "Look helpful by day.", TOO_LONG)
    expect(problems).to_contain_text("card “<img src=x> Mole” of `roles` overflows")
    expect(problems).to_contain_text(f"{cards}:8")
    expect(problems.locator("img")).to_have_count(0)
    mark, paper = page.locator(".mark").bounding_box(), front.bounding_box()
    in_millimetres = [(mark[side] - paper[side]) / paper["width"] * 210 for side in "xy"]
    assert in_millimetres == pytest.approx([73.5, 16.5], abs=0.5), "the second card of the top row"

    served.write(cards, "cards: [")
    expect(page.get_by_role("status")).to_contain_text("showing the last good pages")
    expect(front).to_have_attribute("src", good)

    served.write(cards, text)
    expect(problems).to_be_hidden()
    expect(page.locator(".mark")).to_have_count(0)


def test_each_picker_changes_the_pages_and_survives_a_reload(served, game, page):
    axes = {"seats": {"values": [4, 5], "labels": {"5": "<b>Five</b>"}}}
    served.edit(f"content/{game}/game.yaml", lambda manifest: manifest.update(axes=axes))
    shutil.copytree(served.root / "content" / game, served.root / "content" / f"{game}-again")
    served.replace(f"content/{game}-again/guide.md", "Deal", "Hand")
    page.goto(f"http://127.0.0.1:{served.port}/?game={game}")
    front, seen = page.locator("#pages img").first, []
    for picker, label in [
        ("Seats", "<b>Five</b>"),
        ("Paper", "US Letter"),
        ("Component", "Guide"),
        ("Game", f"{game}-again"),
        ("Component", "Start here"),
    ]:
        expect(page.get_by_label(picker, exact=True)).to_contain_text(label)
        seen.append(front.get_attribute("src"))
        page.get_by_label(picker, exact=True).select_option(label=label)
        expect(front).not_to_have_attribute("src", seen[-1])
    seen.append(front.get_attribute("src"))
    assert len(set(seen)) == 6
    page.reload()
    expect(front).to_have_attribute("src", seen[-1])
    expect(front).to_have_js_property("naturalWidth", 1020)


def word(page, text, number=0):
    return page.get_by_role("button", name=text, exact=True).nth(number)


def opened(page, served, query):
    page.goto(f"http://127.0.0.1:{served.port}/?{query}")
    expect(page.get_by_role("status")).to_have_text("This pack builds")


def test_a_word_leads_to_its_line_and_a_number_to_its_rule_by_mouse_or_keyboard(served, game, page):
    opened(page, served, f"game={game}&component=guide")
    links = page.locator("#source a")
    word(page, "5").click()
    expect(links).to_have_text([f"content/{game}/guide.md:3:54", f"content/{game}/rules.yaml:1:14"])
    expect(links.last).to_have_attribute("href", f"vscode://file{served.root}/content/{game}/rules.yaml:1:14")
    page.get_by_label("Links open in").select_option("Zed")
    expect(links.last).to_have_attribute("href", re.compile("^zed://file/"))

    page.get_by_label("Pages", exact=True).focus()
    for key in ("Tab", "Home", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(links).to_have_text([f"content/{game}/guide.md:3:6"])
    expect(links).to_be_focused()
    page.keyboard.press("Escape")
    expect(word(page, "one")).to_be_focused()
    assert [each["id"] for each in Axe().run(page).response["violations"]] == []


def test_search_finds_filled_in_text_anywhere_in_the_pack(served, game, page):
    opened(page, served, f"game={game}")
    page.keyboard.press("/")
    page.keyboard.type("LASTS 5 min")
    expect(page.locator("#found")).to_contain_text("0 matches here")
    page.locator("#found").get_by_role("link", name="Guide").click()
    expect(page.locator(".hit")).to_have_text(["lasts", "5", "minutes"])
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator("#source a")).to_have_text([f"content/{game}/guide.md:3:48"])
    expect(page.get_by_role("status")).to_have_text("This pack builds")
    page.get_by_role("searchbox").fill("at actual size")
    expect(page.locator("#found").get_by_role("link")).to_have_text(["Start here"])


def test_a_fault_elsewhere_is_a_link_and_the_status_is_never_green_meanwhile(served, game, page):
    opened(page, served, f"game={game}&component=guide")
    status = page.get_by_role("status")
    status.evaluate("""status => {
        window.tones = [];
        new MutationObserver(() => tones.push(status.className)).observe(status, {attributes: true});
    }""")
    served.replace(f"content/{game}/cards.yaml", "Look helpful by day.", TOO_LONG)
    expect(status).to_have_text("1 error")
    page.get_by_label("Problems").get_by_role("link", name="Roles", exact=True).click()
    expect(page.locator(".mark")).to_have_count(1)
    assert "good" not in page.evaluate("tones")


def test_the_view_keeps_to_its_story_when_files_come_and_go(served, game, page):
    folder = served.root / "content" / game / "nights"
    served.write(f"content/{game}/nights/middle.yaml", "title: Same")
    served.edit(
        f"content/{game}/game.yaml",
        lambda manifest: manifest.update(
            axes={"night": {"from": "nights"}}, data={"nights": {"folder": "nights"}}
        ),
    )
    served.view(f"game={game}", lambda view: "axis.night" in picked(view))
    opened(page, served, f"game={game}")
    picker, front = page.get_by_label("Night", exact=True), page.locator("#pages img").first
    shutil.copy(folder / "middle.yaml", folder / "first.yaml")
    expect(picker.locator("option")).to_have_text(["Same (first)", "Same (middle)"])
    expect(picker).to_have_value("middle")
    shown = front.get_attribute("src")

    (folder / "middle.yaml").rename(folder / "renamed.yaml")
    expect(page.get_by_role("status")).to_contain_text("Night “middle” is gone")
    expect(front).to_have_attribute("src", shown)
    picker.select_option("renamed")
    expect(page.get_by_role("status")).to_have_text("This pack builds")


def test_it_goes_to_the_back_that_changed_and_a_reload_keeps_the_zoom_and_the_place(served, game, page):
    cards = [{"id": f"c{n}", "title": f"Card {n}", "text": "Wait.", "back": f"Back {n}"} for n in range(11)]
    served.edit(f"content/{game}/game.yaml", lambda manifest: manifest["components"][0].pop("shared_back"))
    served.edit(f"content/{game}/cards.yaml", lambda deck: deck.update(cards=cards))
    served.view(f"game={game}", lambda view: len(view["pages"]) == 4)
    opened(page, served, f"game={game}")
    page.get_by_label("Zoom").fill("800")
    served.replace(f"content/{game}/cards.yaml", "Back 10", "Back ten")
    last = page.locator("figure").last
    expect(last.locator(".change")).to_be_in_viewport()
    expect(page.locator(".change")).to_have_count(1)
    assert last.locator(".change").bounding_box() == pytest.approx(word(page, "ten").bounding_box(), abs=1)

    before = last.bounding_box()
    page.reload()
    expect(page.get_by_role("status")).to_have_text("This pack builds")
    assert last.bounding_box() == pytest.approx(before, abs=2)
    page.get_by_label("Pages", exact=True).press("Tab")
    expect(page.locator(".word:focus")).to_be_in_viewport()
    assert last.bounding_box() == pytest.approx(before, abs=2)


def test_search_finds_a_phrase_across_a_page_break_and_a_sharp_s_in_capitals(served, game, page):
    served.write(f"content/{game}/guide.md", "Groß\n\n" + "".join(f"step{n}.\n\n" for n in range(60)))
    served.view(f"game={game}&component=guide", lambda view: len(view["pages"]) > 1)
    opened(page, served, f"game={game}&component=guide")
    first = page.locator("figure").nth(1).locator(".word").first.text_content()
    phrase = [f"step{int(first[4:-1]) - 1}.", first]
    for typed, found in [(" ".join(phrase), phrase), ("GROSS", ["Groß"])]:
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".hit")).to_have_text(found)


def test_a_link_to_another_components_matches_keeps_the_focus_while_the_pack_is_laid_out(served, game, page):
    opened(page, served, f"game={game}")
    page.get_by_role("searchbox").fill("lasts")
    link = page.locator("#found").get_by_role("link", name="Guide")
    link.wait_for()
    page.keyboard.press("Tab")
    served.replace(f"content/{game}/cards.yaml", "Analyst", "Lasts")
    expect(page.locator(".hit")).to_have_count(1)
    expect(page.get_by_role("status")).to_have_text("This pack builds")
    expect(link).to_be_focused()


def test_a_save_renews_the_line_of_the_chosen_word(served, game, page):
    guide, link = f"content/{game}/guide.md", page.locator("#source a")
    opened(page, served, f"game={game}&component=guide")
    word(page, "Deal").click()
    for old, new, place in [("Deal", "\n\nDeal", "5:1"), ("Deal", "Now.\n\nThen Deal", "7:6")]:
        served.replace(guide, old, new)
        expect(link).to_have_text(f"{guide}:{place}")
    served.replace(guide, "Deal", "Hand")
    expect(link).to_have_count(0)


def test_a_fault_of_play_links_to_the_map_which_follows_saves_while_the_check_fails(served, game, page):
    steps = "injects:\n- {title: Alarm, text: A., go: GO}\n- {id: last, title: Over, text: B., end: true}\n"
    timeline = {"id": "steps", "layout": "inject-timeline", "source": "steps.yaml", "audience": "facilitator"}
    served.write(f"content/{game}/steps.yaml", steps.replace("GO", "lost"))
    served.edit(
        f"content/{game}/game.yaml",
        lambda it: it.update(play="steps", components=[*it["components"], timeline]),
    )
    served.view(f"game={game}", has("play-target"))
    page.goto(f"http://127.0.0.1:{served.port}/?game={game}")
    page.get_by_role("link", name="Show it on the story map").click()
    expect(word(page, "play-target")).to_be_visible()
    expect(page.get_by_label("Problems")).to_contain_text("It is marked on this map.")
    served.write(f"content/{game}/steps.yaml", steps.replace("GO", "last"))
    expect(page.get_by_role("status")).to_have_text("This pack builds")
    expect(word(page, "play-target")).to_have_count(0)


def test_a_story_is_played_as_it_is_written_and_a_save_keeps_the_place(served, game, page):
    story = "content/played/story.yaml"
    served.write(
        story,
        """
injects:
  - {title: A knock, text: Who is it?, options: [{title: Open, outcome: It creaks.}, {title: Hide, go: safe}]}
  - {id: robbed, title: Robbed, text: The till is gone., end: true}
  - {id: safe, title: Safe, text: They go away., end: true}
""",
    )
    timeline = "{id: timeline, layout: inject-timeline, source: story.yaml, audience: facilitator}"
    served.write(
        "content/played/game.yaml", f"format: 1\ntitle: Knock\nplay: timeline\ncomponents: [{timeline}]"
    )
    assert not served.view(f"game={game}")["playable"]
    served.view("game=played", lambda view: view["playable"])
    page.goto(f"http://127.0.0.1:{served.port}/?game=played")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Play").click()
    playing, frame = opened.value, opened.value.frame_locator("iframe")
    frame.get_by_role("button", name="Start the game").click()
    frame.get_by_role("button", name="Open").last.click()
    expect(frame.locator("main")).to_contain_text("It creaks.")

    served.replace("content/played/game.yaml", "Knock", "Knock twice")
    served.replace(story, "It creaks.", "It groans.")
    expect(frame.locator("main")).to_contain_text("It groans.")

    served.replace(story, "go: safe", "go: save")
    expect(playing.locator("#faults")).to_contain_text("play-target")
    expect(frame.locator("main")).to_contain_text("It groans.")

    served.replace(
        story,
        "{title: Open, outcome: It groans.}, {title: Hide, go: save}",
        "{id: a, title: Wait}, {id: b, title: Run, go: safe}",
    )
    expect(playing.locator("#faults")).to_be_hidden()
    expect(frame.get_by_role("button", name="Run")).to_be_visible()
