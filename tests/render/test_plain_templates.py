"""The plain templates suit any size of card, and print a writer's Markdown as it was meant."""

import io

import pytest
from PIL import Image

from tablepack.layouts.type_size import type_size

CARDS = "content/night-watch/cards.yaml"
GAME = "content/night-watch/game.yaml"
GUIDE = "content/night-watch/guide.md"
TEN_WORDS = "Ask the player on your left about their badge log. "


def printed(workspace, component):
    return workspace.build("--paper", "a4").pack("night-watch").text(component)


def add_picture(workspace, name):
    Image.new("RGB", (600, 2400), "teal").save(output := io.BytesIO(), "PNG")
    workspace.write(f"content/night-watch/assets/{name}", output.getvalue())


@pytest.mark.parametrize(
    ("size", "most_words"),
    [
        ("poker", 100),
        ("bridge", 100),
        ("a5", 200),
        ("{width: 88, height: 63}", 60),
        ("{width: 44, height: 67}", 40),
    ],
)
def test_type_that_grows_never_overflows(small, size, most_words):
    small.replace(GAME, "poker", size)
    counts = (0, 1, 2, 3, 4, most_words // 10)
    cards = [{"title": "Night Superintendent", "back": TEN_WORDS * 2} for _ in counts]
    for card, count in zip(cards[1:], counts[1:], strict=True):
        card["text"] = TEN_WORDS * count
    small.edit(CARDS, lambda deck: deck.update(cards=cards))
    assert printed(small, "roles").count("badge") == sum(counts) + 2 * len(cards)


def test_type_size_follows_the_length_of_the_text():
    sizes = [type_size(TEN_WORDS * count, 50, 50, 9.5, 15) for count in (1, 4, 20)]
    assert sizes[0] == 15 > sizes[1] > sizes[2] == 9.5
    assert type_size("W" * 20, 50, 50, 9.5, 15) == 9.5


def test_a_token_sized_card(small):
    small.replace(GAME, "poker", "{width: 20, height: 20}")
    small.write(CARDS, "cards: [{title: Yes, back: Vote}]")
    assert {"Yes", "Vote"} <= set(printed(small, "roles").split())


def test_numbers_and_signs_print_as_typed(small):
    texts = ["1984. A year", "- 2 Exposure", "+ 3 Payoff", "Roll 2*3*4"]
    small.edit(CARDS, lambda deck: deck.update(cards=[{"title": "T", "text": text} for text in texts]))
    page = printed(small, "roles")
    assert [text for text in texts if text not in page] == []


def test_a_card_keeps_its_line_breaks(small):
    small.write(CARDS, "cards:\n  - title: T\n    text: |\n      Cost 2\n      Gain 3\n")
    assert "Cost 2<br>Gain 3" in small.html("night-watch")["roles"]


def test_a_tall_picture_with_a_space_in_its_name(small):
    add_picture(small, "floor plan.png")
    small.write(GUIDE, "![Plan](floor plan.png)")
    assert "<img" in small.html("night-watch")["guide"]
    assert len(small.build("--paper", "a4").pack("night-watch").component("guide")["pages"]) == 1


def test_a_picture_pushed_off_its_card_names_the_card(small):
    add_picture(small, "plan.png")
    small.replace(CARDS, "Each night, lock one player out.", f"{TEN_WORDS * 9} ![](plan.png)")
    [fault] = small.build_faults()
    assert (fault["code"], fault["file"], fault["line"]) == ("overflow", CARDS, 8)
    assert "“Insider”" in fault["message"]


def test_invisible_characters_in_a_title_stay_invisible(small):
    small.replace(GAME, "Night Watch", "Night\u00adwatch\u200b")
    assert "Nightwatch · Guide" in printed(small, "guide")


@pytest.mark.parametrize("how", ["markdown", "inline"])
def test_a_compiled_template_keeps_no_old_picture_or_text(small, how):
    sheet, pages = "templates/shared/plain-sheet.html", set()
    for word, width in [("Map", 1), ("Map", 2), ("Plan", 2)]:
        small.write(sheet, word + '{{ "![A map](map.svg)"|' + how + " }}")
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="1"/>'
        small.write("content/night-watch/assets/map.svg", svg)
        pages.add(small.html("night-watch")["guide"])
    assert len(pages) == 3
