"""The players' window is sent only what the table may see, and only once it is revealed."""

import re

from play_pages import TO_THE_NOISE, press
from playwright.sync_api import expect

OVERHEAR = "window.heard = []; addEventListener('message', (event) => heard.push(JSON.stringify(event.data)))"
ALL_IT_HAS = """() => {
  const hosts = [...document.querySelectorAll(".frame > div")];
  return [document.body.outerHTML, ...hosts.map((each) => each.shadowRoot.innerHTML), ...heard];
}"""


def planted_in(players):
    """Fonts are left out of the search, as their bytes could spell anything."""
    head = players.evaluate("document.head.outerHTML.replace(/base64,[^)]*/g, '')")
    return set(re.findall(r"zq[a-z]+", " ".join([head, *players.evaluate(ALL_IT_HAS)])))


def test_no_planted_word_reaches_it_until_it_is_revealed(laptop, night_shift):
    page = laptop.play(night_shift)
    players = laptop.players(page)
    players.evaluate(OVERHEAR)
    press(page, *TO_THE_NOISE, "!", "1", "Enter", "Enter")
    expect(players.locator(".big-card")).to_contain_text("Something moves in the yard.")
    heard = " ".join(players.evaluate("heard"))
    assert all(each in heard for each in ("You guard the depot.", "She has a key.")), (
        "the search can find words"
    )
    page.click("#tab-players")
    assert not re.search("Orders|Roles", page.text_content("#reveal"))
    # The secret track shuts this option, which the card must not give away.
    assert page.is_disabled("[data-key=b]") and players.locator(".passed").count() == 0
    press(page, "a")
    expect(players.locator("li.picked")).to_contain_text("Wait")
    assert planted_in(players) == set()

    press(page, "Backspace", "Backspace", "Backspace", "Backspace", "2")
    expect(players.get_by_text("zqunturned").first).to_be_visible()
    assert planted_in(players) == {"zqunturned"}
    press(page, "Backspace")
    expect(players.get_by_text("zqunturned")).to_have_count(0)


def test_a_card_with_no_id_is_shown_by_its_place_among_grouped_cards_and_copies(laptop, night_shift):
    deck = {"id": "kit", "layout": "cards", "source": "kit.yaml", "audience": "table"}
    night_shift.edit("content/night-shift/game.yaml", lambda data: data["components"].append(deck))
    night_shift.write(
        "content/night-shift/kit.yaml", "cards: [{cards: [{title: Rope, copies: 2}, {title: Lamp}]}]"
    )
    night_shift.replace("content/night-shift/script.yaml", "[briefing, orders, roles]", "kit#3")
    players = laptop.players(page := laptop.play(night_shift))
    press(page, "1", "Enter")
    expect(players.locator("main").get_by_text("Lamp")).to_be_visible()


def test_it_follows_the_board_enlarges_a_piece_and_is_found_again_after_a_reload(laptop, night_shift):
    page = laptop.play(night_shift)
    players = laptop.players(page)
    press(page, *TO_THE_NOISE)
    expect(players.locator("aside")).to_contain_text("Cash2")
    players.get_by_role("button", name="Briefing").click()
    expect(players.get_by_role("dialog").get_by_text("You guard the depot.")).to_be_visible()
    page.reload()
    press(page, "a")
    expect(players.locator(".counter")).to_have_text("Round 2")


def test_an_exhibit_is_shown_whole_as_its_slide(laptop, shipped_variants, shipped_page):
    clinic = next(each for each in shipped_variants if each.variant == {"story": "no-appointments"})
    page = laptop.open(shipped_page(clinic))
    players = laptop.players(page)
    press(page, "Enter")
    page.click("#tab-players")
    page.click("#reveal > summary")
    page.locator("#reveal").get_by_role("button", name="Ransom note").first.click()
    expect(players.locator("main .kit-slide-exhibit .kit-ransom-contact")).to_be_in_viewport(ratio=1)
