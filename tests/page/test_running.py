"""What the facilitator's page does at each kind of step."""

import io

import pytest
from PIL import Image
from play_pages import TO_THE_GUARDS, TO_THE_NOISE, TO_THE_VOTE, press
from playwright.sync_api import expect


@pytest.fixture
def page(laptop, night_shift):
    laptop.context.clock.install()
    return laptop.play(night_shift)


def test_play_waits_for_the_version_and_a_practice_is_not_recorded(page):
    assert "Draw the version first" in press(page, "Enter")
    page.fill("#name-0", "Ida")
    page.click("#practise")
    assert "Somebody is late" in press(page, "Enter")
    page.click("#end-practice")
    assert page.input_value("#name-0") == "Ida"
    assert page.evaluate("modules.store.keptGames().then((games) => games.map((each) => each.log.line))") == [
        []
    ]
    assert "zqwelcome" in press(page, "r", "Enter")


def test_blanks_are_filled_and_a_timer_runs_pauses_and_outlasts_a_reload(page):
    press(page, "1", "Enter", "Enter")
    page.clock.fast_forward("03:10")
    assert "Cash is 3, with 7 to go." in press(page, "1", ".")
    page.clock.fast_forward("05:00")
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("6:")
    press(page, ".", "!")
    page.clock.fast_forward("20:00")
    assert "Play goes on from where it stopped." in press(page, "2", "Enter", "Enter")
    page.clock.fast_forward("01:00")
    expect(page.get_by_role("timer")).to_contain_text("5:")


def test_entries_are_held_to_their_condition(page):
    press(page, *TO_THE_GUARDS, "Tab", "ArrowLeft")
    assert "Total: 3. Check that Locks + Lights is 4." in press(page, "Enter")
    # Python rounds −2 ÷ 2 and −1 ÷ 2 down, and so must the page.
    assert "Cash: 3 → 2" in press(page, "Tab", "ArrowRight", "Enter")


def test_a_vote_is_counted_against_what_it_needs(page):
    press(page, *TO_THE_VOTE, "Enter", "a", "b")
    assert page.is_disabled("#primary")
    page.select_option("#seat-0", "B")
    assert "B carries" in press(page)
    assert "A noise" in press(page, "Enter")


def test_a_timer_offers_its_option_when_it_runs_out(page, laptop):
    press(page, *TO_THE_VOTE, "Enter")
    page.clock.run_for(500)
    page.clock.fast_forward("02:01")
    expect(page.locator("#primary")).to_contain_text("Time is up")
    assert "Cash: 2 → 0" in press(page, "Enter")
    page.click("#turn-to")
    assert laptop.log(page)["line"][2]["option"]["timed_out"]


def test_a_roll_shows_its_sum_and_refuses_what_the_die_lacks(page):
    press(page, *TO_THE_NOISE)
    assert "Only if you dare" in press(page, "b")
    page.click("#track-1-3")
    assert "Roll a d20" in press(page, "b", "2", "1", "Enter")
    assert "9 Rolled + 2 Lights + 1 Cash = 12 12 or less SAY zqband" in press(
        page, "Backspace", "Backspace", "9", "Enter"
    )


def test_an_interruption_starts_an_unfinished_step_again_and_is_then_spent(page):
    before = press(page, *TO_THE_VOTE)
    press(page, "!")
    page.click("#count summary")
    for candidate in ("1", "1", "0"):
        page.click(f"#vote-{candidate}")
    assert "In the lead, with 2: Bo" in press(page)
    assert "You name Bo." in press(page, "2")
    assert "They say: zqabroad." in press(page, "Enter")
    assert press(page, "Enter").endswith(before.partition("The dog")[2])
    assert page.is_disabled(".interrupt")


def test_a_step_whose_own_effect_shuts_an_interruption_can_still_be_interrupted(laptop, night_shift):
    night_shift.replace("content/night-shift/script.yaml", "timer: 10}", "set: {calls: 1}}")
    page = laptop.play(night_shift)
    assert "You name" in press(page, "1", "Enter", "!")
    assert "zqwelcome" in press(page, "1", "Enter", "Enter")


def test_cards_that_are_face_up_are_marked_among_the_entries(laptop, night_shift):
    night_shift.replace("content/night-shift/call.yaml", "if: calls == 0", "if: calls < 2")
    page = laptop.play(night_shift)
    press(page, "1", "Enter", "!", "2", "Enter", "Enter", "!")
    assert [each.split()[-1] for each in page.locator(".face-up").all_inner_texts()] == ["Bo"]


def test_every_move_can_be_undone(page):
    page.keyboard.press("1")
    seen = [press(page, key) for key in TO_THE_NOISE[1:]]
    assert [press(page, "Backspace") for _ in seen[1:]] == seen[-2::-1]


def test_a_correction_that_leaves_no_way_on_says_so(laptop, night_shift):
    night_shift.replace(
        "content/night-shift/injects.yaml", "advice: take,", "advice: take, if: round < 3, if_text: early,"
    )
    page = laptop.play(night_shift)
    press(page, *TO_THE_NOISE)
    page.click("#other-tracks summary")
    page.click("#track-0-2")
    assert "play cannot go on" in press(page)
    assert "What does the table decide?" in press(page, "Backspace")


def test_a_rule_is_found_without_leaving_the_step(page):
    before = press(page, *TO_THE_NOISE, "/")
    page.keyboard.type("BACK door")
    assert page.locator(".found button").all_inner_texts() == ["Key · Doors\nThe zqkey opens the back door."]
    press(page, "Tab", "Enter")
    expect(page.get_by_role("dialog").get_by_text("The zqkey opens")).to_be_visible()
    assert press(page, "Escape") == before


def test_a_seats_card_is_saved_as_a_picture(page, laptop):
    page.click("#send > summary")
    page.get_by_text("Roles", exact=True).last.click()
    picture = Image.open(io.BytesIO(laptop.saved(page, "button:has-text('Driver')")))
    assert picture.size == (95 * 12, 132 * 12) and len(picture.getcolors(1 << 24)) > 50


@pytest.mark.parametrize(("face", "offered"), [("up", ["Bo\nPicked before"]), ("down", ["Ann"])])
def test_a_step_may_offer_only_the_cards_that_lie_one_way(laptop, night_shift, face, offered):
    night_shift.replace("content/night-shift/call.yaml", "if: calls == 0", "if: calls < 2")
    night_shift.replace("content/night-shift/call.yaml", "enter: suspect,", f"enter: suspect, face: {face},")
    page = laptop.play(night_shift)
    press(page, "1", "Enter", "!", "2", "Enter", "Enter", "!")
    assert page.locator(".controls > .choices > .choice > span").all_inner_texts()[:1] == offered
    assert page.locator(".scene > .controls > .choices > .choice").count() == 1


def test_entries_are_typed_in_turn_and_open_again_after_a_failed_vote(laptop, night_shift):
    entries = "vote: {needed: 2}\n        enter: [locks, lights]\n        change: {cash: -1}"
    night_shift.replace("content/night-shift/script.yaml", "vote: {needed: 2}", entries)
    night_shift.replace("content/night-shift/script.yaml", "needed: 2", "needed: 3")
    page = laptop.play(night_shift)
    press(page, "1", "Enter", "Enter", "2", "2", "2", "Enter", "Enter")
    assert "No option carries." in press(page, "2", "1", "Enter", "a", "b", "b")
    press(page, "Enter", "4", "0", "Enter", "b", "b", "b", "Enter")
    page.click("#turn-to")
    assert "Votes: A 1 · B 2 Votes: B 3 Locks: 4 · Lights: 0 · Cash → 1" in press(page)


def test_a_band_with_only_a_name_costs_no_press(laptop, night_shift):
    night_shift.replace("content/night-shift/injects.yaml", "outcome: zqband", 'outcome: "**Caught**"')
    page = laptop.play(night_shift)
    press(page, *TO_THE_NOISE)
    page.click("#track-1-3")
    seen = press(page, "b", "9", "Enter")
    assert "Caught: 12 or less" in seen and "zqending" in seen
