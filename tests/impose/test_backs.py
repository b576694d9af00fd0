"""Backs sit behind their fronts, measured in the finished PDF."""

import re

import pikepdf
import pytest
from geometry import find_each, find_words, page_sizes, picture
from support import Scratch, page_texts

from tablepack.impose.printing import PAPERS

# Each face has its name in the very middle, so its position is the card's.
TEMPLATE = """{% macro middle(word) %}<div style="position: absolute; left: 0; right: 0; top: 50%;
margin-top: -2mm; line-height: 4mm; text-align: center">{{ word }}</div>{% endmacro %}
{% block front %}{{ middle("F" ~ card.n ~ "x") }}{% endblock %}
{% block back %}{{ middle("B" ~ card.n ~ "x") }}{% endblock %}"""
SIZES = {
    "poker": "poker",
    "bridge": "bridge",
    "tarot": "tarot",
    "a6": "a6",
    "wide": {"width": 120, "height": 50},
}
DECKS = [("poker", 1), ("poker", 9), ("poker", 10), ("bridge", 10), ("tarot", 10), ("a6", 3), ("wide", 10)]


def names(deck):
    return [f"{deck}c{n}" for n in range(DECKS[deck][1])]


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    """One file that mixes decks of every shape with a one-sided sheet and a two-sided one."""
    workspace = Scratch.with_games(tmp_path_factory.mktemp("backs"), "night-watch")
    workspace.write("templates/middle.html", TEMPLATE)
    workspace.write(
        "content/night-watch/long.md", "FIRST\n\n" + "line\n\n" * 37 + "SECOND\n\n" * 1 + "more\n\n" * 45
    )
    sheet = {"kind": "sheet", "audience": "table", "stock": "card"}
    components = [
        {"id": "single", "source": "guide.md", **sheet},
        {"id": "long", "source": "long.md", "sides": 2, **sheet},
    ]
    for index, (size, _) in enumerate(DECKS):
        workspace.write(
            f"content/night-watch/{index}.yaml", f"cards: [{', '.join(f'{{n: {n}}}' for n in names(index))}]"
        )
        deck = {"kind": "deck", "audience": "table", "template": "middle.html", "size": SIZES[size]}
        components.append({"id": f"deck{index}", "source": f"{index}.yaml", **deck})
    workspace.edit("content/night-watch/game.yaml", lambda game: game.update(components=components))
    return workspace


def pairs(path):
    cards = [name for index in range(len(DECKS)) for name in names(index)]
    found = find_each(path, [f"{side}{name}x" for name in cards for side in "FB"])
    for name in cards:
        [front], [back] = found[f"F{name}x"], found[f"B{name}x"]
        yield front, back


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("sides", "offset"), [("long-edge", (0, 0)), ("long-edge", (1.5, -2)), ("short-edge", (-1, 2))]
)
def test_duplex(decks, paper, sides, offset):
    built = decks.build("--paper", paper, "--sides", sides, "--back-offset", f"{offset[0]},{offset[1]}")
    path = built.pack("night-watch", paper).path("deck0")
    width, height = PAPERS[paper]
    assert set(page_sizes(path)) == {(width, height)}
    for front, back in pairs(path):
        assert (front.page % 2, back.page) == (1, front.page + 1)
        x, y = (width - front.x, front.y) if sides == "long-edge" else (front.x, height - front.y)
        assert (back.x, back.y) == pytest.approx((x + offset[0], y + offset[1]), abs=0.6)
        # The top of the back is behind the top of the front.
        assert back.angle == ((0 if sides == "long-edge" else 180) - front.angle) % 360
    with pikepdf.open(path) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.Root.ViewerPreferences.Duplex == f"/DuplexFlip{sides.title().replace('-', '')}"


@pytest.mark.parametrize("paper", PAPERS)
def test_fold(decks, paper):
    path = decks.build("--paper", paper, "--sides", "fold").pack("night-watch", paper).path("deck0")
    width, height = PAPERS[paper]
    for front, back in pairs(path):
        assert back.page == front.page
        sideways = abs(back.y - front.y) < 0.6
        x, y = (width - front.x, front.y) if sideways else (front.x, height - front.y)
        assert (back.x, back.y) == pytest.approx((x, y), abs=0.6)
        assert back.angle == ((0 if sideways else 180) - front.angle) % 360


def test_fronts_leaves_out_card_backs_and_no_page_of_a_document(decks):
    pack = decks.build("--paper", "a4", "--sides", "fronts").pack("night-watch")
    texts = page_texts(pack.path("deck0"))
    assert all(texts)
    assert not re.search(r"B\dc\dx", " ".join(texts))
    assert pack.component("long")["pages"] == [2, 3, 4]
    with pikepdf.open(pack.path("deck0")) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/Simplex"


def test_one_sided_pieces_get_a_blank_back(decks):
    pack = decks.build("--paper", "a4").pack("night-watch")
    assert [pack.component(name)["pages"] for name in ("single", "long", "deck0")] == [[1], [3, 4, 5], [7, 8]]
    assert [n for n, text in enumerate(page_texts(pack.path("single")), 1) if not text] == [2, 6]


@pytest.mark.parametrize("paper", PAPERS)
def test_poker_cards_are_true_size_nine_to_a_sheet_with_the_same_cuts(decks, small, paper):
    small.write("templates/middle.html", TEMPLATE)
    small.write("content/night-watch/cards.yaml", decks.read("content/night-watch/2.yaml"))
    small.replace("content/night-watch/game.yaml", "size: poker", "template: middle.html")
    small.replace("content/night-watch/game.yaml", "shared_back: true", "shared_back: false")
    path = small.build("--paper", paper).pack("night-watch", paper).path("roles")
    cards = [find_words(path, f"F{name}x")[0] for name in names(2)]
    assert (cards[1].x - cards[0].x, cards[3].y - cards[0].y) == pytest.approx((63, 88), abs=0.1)
    assert [card.page - cards[0].page for card in cards] == [0] * 9 + [2]
    full, part = (picture(path, card.page, 10).convert("L") for card in (cards[0], cards[9]))
    row = round((cards[0].y - 44 - 3) * 10)
    across = [*range(100, 190), *range(320, 2050)]  # the stamp is repeated in the gap
    marks = [[x / 10 for x in across if page.getpixel((x, row)) < 200] for page in (full, part)]
    assert marks[0] == marks[1]
    assert {round(x - marks[0][0]) for x in marks[0]} == {0, 63, 126, 189}
    assert marks[0][0] == pytest.approx(cards[0].x - 31.5, abs=0.25)


def test_backs_bleed_so_a_drift_shows_no_edge(small):
    small.replace("content/night-watch/cards.yaml", "copies: 4", "copies: 2")
    page = picture(small.build("--paper", "a4").pack("night-watch").path("roles"), 2)
    for left, top in [(136.5, 16.5), (73.5, 16.5), (10.5, 16.5), (136.5, 104.5)]:
        edges = [(left + x, top + y) for x in (-2.3, 2, 31, 61, 65.3) for y in (-2.3, 2, 86, 90.3)]
        assert {page.getpixel((round(x * 4), round(y * 4))) for x, y in edges} == {(0x1D, 0x35, 0x57)}


@pytest.mark.parametrize(("size", "sides"), [("{width: 200, height: 290}", "long-edge"), ("a5", "fold")])
def test_a_size_that_cannot_fit_is_refused(small, size, sides):
    small.replace("content/night-watch/game.yaml", "size: poker", f"size: {size}")
    assert [(f["code"], f["line"]) for f in small.build_faults("--sides", sides)] == [("does-not-fit", 7)]


def test_too_many_copies_are_refused(small):
    small.replace("content/night-watch/game.yaml", "size: poker", "copies: 500")
    small.replace("content/night-watch/cards.yaml", "copies: 4", "copies: 500")
    assert [fault["code"] for fault in small.build_faults()] == ["limit"]
