"""The kit's cards hold short and long text, and stay legible in any colour."""

import random
import re

import pytest

from tablepack.render.colours import colours_for, shades

WORDS = "the a network badge night server ask player vote access payment management immediately £48,600"
STYLED_TITLE = re.compile(r'<h2 class="plain-title[^>]*background: (#\w+);\s+color: (#\w+)')


def contrast(first, second):
    def luminance(colour):
        parts = [part / 255 for part in bytes.fromhex(colour[1:])]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def test_type_that_grows_never_overflows(make_game):
    chance = random.Random(1)

    def words(count):
        return " ".join(chance.choices(WORDS.split(), k=count)).capitalize()

    titles = ["Mole", "Night Superintendent", "Deputy Head of Night Operations"] * 2
    lengths = list(zip(titles, (1, 3, 6, 9, 12, 15), strict=True))
    cards = [
        {"title": title, "suit": "Detect", "value": "£1,200", "icon": "key", "text": words(2 * n)}
        for title, n in lengths
    ]
    roles = [
        {
            "title": title,
            "subtitle": "Control room",
            "text": words(2 * n),
            "knows": [words(n)] * 2,
            "asks": words(n),
        }
        for title, n in lengths
    ]
    injects = [
        {"minute": n, "title": title, "from": words(3), "to": "All", "text": words(5 * n), "ask": words(n)}
        for title, n in lengths
    ]
    tokens = [{"title": "Reputation damage", "icon": "star", "value": "£100"}, {"title": "Risk"}]
    workspace = make_game(
        ("cards", "cards", {"cards": cards}),
        ("roles", "role-cards", {"roles": roles}),
        ("tents", "name-tents", {"roles": roles[:3], "reminder": [words(8)] * 4}),
        ("injects", "inject-cards", {"injects": injects}),
        ("tokens", "tokens", {"tokens": tokens}),
    )
    pack = workspace.build("--paper=a4", "--ink=saver").pack("kit")
    assert all(card["text"] in pack.text("cards") for card in cards)


def test_a_title_is_legible_on_any_colour_and_on_its_tint(make_game):
    chance = random.Random(1)
    colours = ["#ffffff", "#000000", "#777777", "yellow", "accent"]
    colours += [f"#{chance.getrandbits(24):06x}" for _ in range(100)]
    cards = [
        {"title": "T", "text": "Words", "colour": colour, **strip}
        for colour in colours
        for strip in ({}, {"value": 1})
    ]
    pairs = STYLED_TITLE.findall(make_game(("cards", "cards", {"cards": cards})).html("kit")["cards"])
    assert len(pairs) == len(cards)
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_a_value_prints_as_typed_and_counts_as_a_number(make_game):
    values = ["0", "007", "+2", "1.50"]
    sums = 'total(deck, "value") == 10.5 and count(deck, value=2) == 1 and deck[1].value > deck[2].value'
    workspace = make_game(
        ("deck", "cards", {}), checks=[{"id": "sums", "says": "They add up.", "expect": sums}]
    )
    cards = "".join(f"- {{title: T, value: {value}}}\n" for value in values)
    workspace.write("content/kit/deck.yaml", f"cards:\n{cards}")
    assert workspace.check() == []
    assert re.findall(r'class="plain-value[^>]*>([^<]*)', workspace.html("kit")["deck"]) == values


def test_the_colour_of_a_front_does_not_mark_its_back(make_game):
    cards = [
        {"title": "T", "colour": colour, "back": "Deck", "back_icon": "key"} for colour in ("red", "blue")
    ]
    workspace = make_game(("cards", "cards", {"cards": cards}, {"shared_back": True}))
    assert workspace.html("kit")["cards"].count("<title>key</title>") == 2


def test_a_misspelt_icon_gets_a_suggestion(make_game):
    [fault] = make_game(("cards", "cards", {"cards": [{"title": "T", "icon": "sheild"}]})).check()
    assert (fault.code, fault.hint) == ("wrong-choice", "did you mean `shield`?")


def test_one_spreadsheet_gives_inject_cards_and_their_timeline(make_game):
    source = {"source": "events.csv"}
    workspace = make_game(
        ("cards", "inject-cards", {}, source),
        ("timeline", "inject-timeline", {}, source | {"audience": "facilitator"}),
    )
    workspace.write(
        "content/kit/events.csv", 'minute,title,text,expect\n0,Dark,No power.,"Ring round\nTake charge"\n'
    )
    html = workspace.html("kit")
    assert "No power." in html["cards"] and "Take charge" not in html["cards"]
    assert html["timeline"].count('class="kit-tick"') == 2


def test_a_misspelt_colour_is_found_without_a_build(make_game):
    cards = [{"title": "T", "colour": colour} for colour in ("Red", "accent_tint", "#123456", "gren")]
    [fault] = make_game(("deck", "cards", {"cards": cards})).check()
    assert (fault.message, fault.hint) == ("there is no colour `gren`", "did you mean `green`?")


def test_a_card_takes_its_title_from_its_group_or_does_without(make_game):
    cards = [{"title": "Alarm", "cards": [{"text": "Ring it."}]}, {"suit": "Hearts", "cards": [{"value": 7}]}]
    workspace = make_game(("cards", "cards", {"cards": cards}))
    assert workspace.check() == []
    assert "Alarm" in workspace.build("--paper=a4").pack("kit").text("cards")
    workspace.replace("content/kit/cards.yaml", "title: Alarm", "back: Alarm")
    assert workspace.codes() == {"missing-key"}


def test_a_palette_and_a_card_agree_on_the_colour_of_text():
    assert (
        colours_for({"main": "#00ff00"}, "colour")["on_main"] == shades("#00ff00", "colour").on == "#000000"
    )


@pytest.mark.parametrize(
    ("layout", "source", "keys"),
    [
        ("inject-cards", {"injects": [{"title": "T", "text": "W"}]}, {"each": "rules.staff"}),
        ("handout", {"blocks": [{"table": {"from": "rules.staff"}}]}, {}),
    ],
)
def test_records_that_do_not_suit_a_layout_are_reported_at_the_designers_line(
    make_game, layout, source, keys
):
    workspace = make_game(("piece", layout, source, keys))
    workspace.write("content/kit/rules.yaml", "staff:\n  - {name: Ann, posts: [{desk: 1}]}")
    assert [(each["file"], each["line"]) for each in workspace.build_faults()] == [
        ("content/kit/rules.yaml", 2)
    ]
