"""Decks share a sheet only to save one, and gutters give each card its own bleed and cuts."""

from itertools import combinations

import pytest
from geometry import find_words, picture
from hypothesis import given
from hypothesis import strategies as st

from tablepack.impose.print_job import arrange
from tablepack.impose.printing import PAPERS, SIDES, Printing
from tablepack.locale.language import ENGLISH
from tablepack.model.component import Component
from tablepack.typeset.pieces import Piece
from tablepack.typeset.request import TypesetPage


def deck(name, size, count, has_backs=True, gutter=0):
    def face(side, number):
        return TypesetPage(name, b"", number, {"digest": f"{side} {name} {number}"})

    component = Component(name, name, "deck", "table", "card", size=size, gutter=gutter)
    return Piece(component, cards=[(face("F", n), face("B", n) if has_backs else None) for n in range(count)])


def job_of(pieces, printing):
    return arrange("", ENGLISH, printing, pieces, lambda on: "+".join(piece.component.id for piece in on))


lengths = st.integers(15, 90)
decks = st.tuples(st.tuples(lengths, lengths), st.integers(1, 14), st.booleans(), st.sampled_from([0, 0, 3]))


@given(st.lists(decks, min_size=2, max_size=5), st.sampled_from(list(PAPERS)), st.sampled_from(SIDES))
def test_any_decks(specs, paper, sides):
    printing = Printing(paper, sides)
    pieces = [deck(f"d{n}", *spec) for n, spec in enumerate(specs)]
    job = job_of(pieces, printing)
    guests = sum(len(page.sheet.pieces) - 1 for page in job.fronts)
    assert job.sheets == sum(job_of([piece], printing).sheets for piece in pieces) - guests
    width, height = printing.size
    for page in filter(None, job.pages):
        for cell in (each.cell for each in page.side.placed):
            assert min(cell.left, cell.top, width - cell.right, height - cell.bottom) > 6.99
        for one, other in combinations(page.side.placed, 2):
            a, b = one.cell, other.cell
            gap = max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)
            assert gap > (-0.01 if one.typeset_page.key == other.typeset_page.key else 6.99) or (
                page.side.folds and gap > -0.01
            )
        assert sides == "fronts" or len({bool(piece.cards[0][1]) for piece in page.sheet.pieces}) == 1
    for entry in job.entries:
        pages = [job.pages[number - 1] for number in entry.pages]
        placed = [each for page in pages for each in page.side.placed]
        cells = {each.typeset_page.facts["digest"]: each.cell for each in placed}
        fronts = [cells[front.facts["digest"]] for front, _ in entry.piece.cards]
        assert len({cell.turn for cell in fronts}) == 1
        assert len({tuple(page.side.folds) for page in pages}) == 1
        assert entry.pages[-1] - entry.pages[0] < entry.sheets * (1 + job.is_two_sided)
        for front, (_, back) in zip(fronts, entry.piece.cards, strict=True):
            if back and sides != "fronts":
                ways = {"long-edge": [True], "short-edge": [False], "fold": [True, False]}[sides]
                assert cells[back.facts["digest"]] in [front.flipped(printing.size, way) for way in ways]


@pytest.mark.parametrize(
    ("second", "labels"),
    [
        (deck("b", (30, 30), 6), ["a", "a+b"]),
        (deck("b", (63, 88), 11), ["a", "a+b", "b"]),
        (deck("b", (63, 88), 18), ["a", "a", "b", "b"]),
        (deck("b", (30, 30), 6, has_backs=False), ["a", "a", "b"]),
    ],
)
def test_which_sheets_are_shared(second, labels):
    assert [page.label for page in job_of([deck("a", (63, 88), 10), second], Printing()).fronts] == labels


def test_a_shared_sheet_is_labelled_counted_and_cut_short(small):
    names = [f"Tokens of the {word} kind, for the night" for word in ("first", "second", "third")]
    tokens = {"kind": "deck", "audience": "table", "source": "t.yaml", "size": {"width": 40, "height": 20}}
    small.write("content/night-watch/t.yaml", "cards: [{title: Key, back: Up}]")
    more = [{"id": f"t{n}", "title": name, **tokens} for n, name in enumerate(names)]
    small.edit("content/night-watch/game.yaml", lambda game: game["components"].extend(more))
    pack = small.build("--paper", "a4").pack("night-watch")
    assert [pack.component(name)["pages"] for name in ("roles", "t0", "t2")] == [[1, 2]] * 3
    assert (pack.entry["files"][1]["sheets"], pack.entry["sheets_to_print"]) == (1, 3)
    assert f"Roles + {names[0]} + " in pack.text("t0")
    assert "… shared sheet" in pack.text("t0")


def test_colour_bleeds_into_a_gutter_and_both_cuts_are_marked(small):
    small.write(
        "templates/full.html",
        '{% block front %}<div style="position: absolute; inset: -4mm; background: #ff0">'
        '<p style="margin: 46mm 0 0; line-height: 4mm; text-align: center">MID</p></div>{% endblock %}',
    )
    small.replace("content/night-watch/game.yaml", "size: poker", "gutter: 3\n    template: full.html")
    path = small.build("--paper", "a4").pack("night-watch").path("roles")
    first, second, *_ = find_words(path, "MID")
    assert second.x - first.x == pytest.approx(66, abs=0.1)
    page = picture(path, 1, 10)
    across = range(round(first.x * 10) + 200, round(second.x * 10) - 200)
    assert {page.getpixel((x, round(first.y * 10))) for x in across} == {(255, 255, 0)}
    above = round((first.y - 44 - 3) * 10)
    assert {round(x / 10 - first.x - 31.5) for x in across if page.getpixel((x, above))[0] < 200} == {0, 3}
