"""Nothing is lost or mixed up, and the log is stored data."""

import json
from pathlib import Path

from play_pages import TO_THE_NOISE, TO_THE_VOTE, page_of, press
from playwright.sync_api import expect

from tablepack.model.occasion import Occasion
from tablepack.resolve.game import ResolvedGame

STORED = Path(__file__).with_name("log-format-1.json")
"""The page of the first format saved this. Never edit it: every later page must open it."""
MARKUP = '<img src=x onerror="document.title=1"></script><!-- &amp; $& %(name)s'


def kept(page):
    return page.evaluate("modules.store.keptGames().then((games) => games.length)")


def open_log(page, content):
    page.set_input_files("[type=file]", {"name": "log.json", "mimeType": "text/plain", "buffer": content})


def test_a_reload_or_a_closed_tab_loses_nothing(laptop, night_shift):
    page = laptop.play(night_shift)
    press(page, *TO_THE_VOTE, "a", "+")
    page.keyboard.type("Half a vote")
    before = press(page, "Enter")
    page.reload()
    assert (press(page), page.input_value("#note"), kept(page)) == (before, "Half a vote", 1)
    page.close()
    page = laptop.play(night_shift)
    page.get_by_text("Carry on").click()
    assert (press(page), page.input_value("#note")) == (before, "Half a vote")


def test_two_packs_and_two_tables_never_mix(laptop, night_shift):
    first, second = laptop.play(night_shift), laptop.play(night_shift)
    seen = [press(first, *TO_THE_NOISE), press(second, "2", "Enter")]
    assert [page.reload() and press(page) for page in (first, second)] == seen
    others = [{"code": "ffffff"}, {"occasion": Occasion("Away day", "Monday", "Table 2")}]
    assert [kept(first), *(kept(laptop.play(night_shift, "other", **each)) for each in others)] == [2, 0, 0]


def test_a_game_that_went_on_in_another_tab_is_not_written_over(laptop, night_shift):
    first = laptop.play(night_shift)
    press(first, "1", "Enter")
    assert kept(first) == 1
    second = laptop.play(night_shift)
    second.get_by_text("Carry on").click()
    press(second, *TO_THE_NOISE[2:])
    assert kept(second) == 1
    press(first, "Enter")
    expect(first.get_by_role("alert")).to_contain_text("another tab")
    assert "A noise" in press(first)


def test_a_browser_that_cannot_store_says_so_and_offers_the_file(laptop, night_shift):
    refusal = "{ get() { throw new DOMException('', 'SecurityError') } }"
    for name in ("indexedDB", "sessionStorage"):
        laptop.context.add_init_script(f"Object.defineProperty(window, '{name}', {refusal})")
    page = laptop.play(night_shift)
    expect(page.get_by_role("alert")).to_contain_text("cannot keep the game")
    assert "A noise" in press(page, *TO_THE_NOISE)
    assert json.loads(laptop.saved(page, "[role=alert] button"))["line"][-1]["step"] == "timeline#noise"


def test_a_log_of_the_first_format_opens_whole(laptop, night_shift):
    page, stored = laptop.play(night_shift), json.loads(STORED.read_bytes())
    open_log(page, STORED.read_bytes())
    page.click("#turn-to")
    assert laptop.log(page) | {"saved": ""} == stored | {"saved": ""}


def test_a_log_that_does_not_fit_is_refused_by_its_cause(laptop, night_shift):
    faults = {
        b"PK\x03\x04": "not a play log",
        b"[1]": "not a play log",
        (b'"format": 1', b'"format": 2'): "A newer play page",
        (b'"id": "night-shift"', b'"id": "day-shift"'): "another pack: Night Shift",
        (b'"option": "look"', b'"option": "run"'): "does not fit the game as it now is",
        (b'"cash": 3', b'"cash": 4'): "the pack with code abc123",
    }
    page = laptop.play(night_shift)
    for change, cause in faults.items():
        open_log(page, change if isinstance(change, bytes) else STORED.read_bytes().replace(*change))
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert "Start the game" in press(page) and kept(page) == 0


def test_the_report_is_filled_and_holds_no_secret(laptop, night_shift):
    page = laptop.play(night_shift, occasion=Occasion("Away day", "2 March", "Table 2"))
    page.fill("#name-1", "Ida")
    page.focus("#now")
    press(page, "2", *TO_THE_NOISE[1:], "!", "2", "Enter", "Enter")
    page.fill("#note", "Nobody moved.")
    page.focus("#now")
    debrief = press(page, "a", "Enter", "Enter")
    for expected in ("Who went to look?", "What would you change?", "Wait For the debrief: wise"):
        assert expected in debrief
    page.click("#rating-0-1")
    page.click("#add-action")
    page.keyboard.type("Buy a torch\tBo\tMay")
    report = laptop.open(laptop.saved(page, "#save-report"), "report")
    words = press(report)
    for expected in (
        "Away day · Table 2",
        "Driver Ida",
        "Keep calm. The noise Met with effort",
        "Suspect: Bo",
        "Afterwards They let it go",
        "Round 2 A noise A Wait Nobody moved.",
        "Buy a torch Bo May",
    ):
        assert expected in words
    assert "zq" not in report.evaluate("document.body.outerHTML")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert " ".join(page.inner_text("body").split()) == words


def test_a_designers_words_and_a_facilitators_stay_text(laptop, night_shift):
    def change(data):
        data["injects"][0].update(title=MARKUP, text=MARKUP)
        data["injects"][0]["options"][0].update(title=MARKUP, outcome=MARKUP)

    night_shift.edit("content/night-shift/injects.yaml", change)
    night_shift.edit("content/night-shift/game.yaml", lambda data: data.update(title=MARKUP))
    resolved = ResolvedGame(night_shift.game("night-shift"), {})
    page = laptop.open(page_of(resolved, Occasion(MARKUP, MARKUP, MARKUP)))
    players = laptop.players(page)
    page.fill("#name-0", MARKUP)
    page.focus("#now")
    assert press(page, *TO_THE_NOISE).count(MARKUP) == 3
    expect(players.locator(".card-text")).to_have_text(MARKUP)
    page.fill("#note", MARKUP)
    page.click("#turn-to")
    report = laptop.open(laptop.saved(page, "#save-report"), "report")
    assert press(report).count(MARKUP) == 7
    for each in (page, players, report):
        assert each.locator("img").count() == 0 and MARKUP in each.title()


def test_the_report_tells_the_rolls_outcomes_and_ending_if_asked(laptop, night_shift):
    night_shift.replace(
        "content/night-shift/injects.yaml", "outcome: zqband", 'outcome: "**Caught.** zqband"'
    )
    page = laptop.play(night_shift)
    press(page, *TO_THE_NOISE)
    page.click("#track-1-3")
    assert "Caught: 12 or less" in press(page, "b")
    assert "Rolled 9 + 3 = 12, Caught" in press(page, "9", "Enter", "Enter", "Enter")
    plain = press(laptop.open(laptop.saved(page, "#save-report"), "plain"))
    page.check("#spoilers")
    full = press(laptop.open(laptop.saved(page, "#save-report"), "full"))
    for spoiler in ("Spoilers", "Ending zqrobbed", "Rolled 9 + 3 = 12", "zqband"):
        assert spoiler in full and spoiler not in plain
