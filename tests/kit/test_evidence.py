"""Invoices add up, networks join up, and an exhibit is as large as its page allows."""

import html
import json
import re

import pytest
from pypdfium2 import PdfDocument
from support import CHECKOUT

from tablepack.resolve.game import ResolvedGame

INVOICE = {
    "from": "Oak Ltd\n4 Quay Road",
    "to": "Elm Ltd",
    "number": "007",
    "date": "3 May",
    "currency": "EUR",
}
LINES = [{"text": "Oak", "quantity": 6.5, "price": 2140.45}, {"text": "Pins", "quantity": 3, "price": 0.035}]
ZONES = [
    {"title": "Outside", "nodes": [{"id": "web", "title": "Internet"}]},
    {"title": "Office", "nodes": [{"id": "desk", "title": "Desk", "note": "It began here."}]},
]


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def with_key(make_game, layout, source, **manifest):
    return make_game(
        ("sheet", layout, source), ("key", layout, source, {"audience": "facilitator"}), **manifest
    )


@pytest.mark.parametrize(
    ("language", "sums"),
    [
        ("en-GB", ["6.5 €2,140.45 €13,912.93", "3 €0.035 €0.11", "€13,913.04", "5.5% €765.22", "€14,678.26"]),
        ("de", ["6,5 2.140,45 € 13.912,93 €", "5,5 % 765,22 €", "14.678,26 €"]),
        ("fr", ["2 140,45 € 13 912,93 €", "14 678,26 €"]),
    ],
)
def test_an_invoices_sums_are_worked_out_in_the_packs_language(make_game, language, sums):
    source = INVOICE | {"lines": LINES, "tax": {"title": "VAT", "percent": "${vat}"}, "total": "${owed}"}
    workspace = make_game(("sheet", "invoice", source), language=language)
    workspace.write("content/kit/rules.yaml", "vat: 5.5\nowed: 14678.26")
    assert workspace.check() == []
    printed = words(workspace.html("kit")["sheet"])
    assert [each for each in sums if each not in printed] == []


@pytest.mark.parametrize(
    ("keys", "code", "line"),
    [
        ({"total": 13913}, "bad-value", "total: 13913"),
        ({"wrong_total": 13913.04}, "bad-value", "wrong_total: 13913.04"),
        ({"lines": [{"text": "Oak", "price": 10**12, "quantity": 9}]}, "limit", "- price: 1000000000000"),
        ({"currency": "GPB"}, "wrong-choice", "currency: GPB"),
        ({"total": "13,913.04"}, "bad-value", "total: 13,913.04"),
    ],
)
def test_a_slip_in_an_invoice_is_an_error_at_its_line(make_game, keys, code, line):
    workspace = make_game(("sheet", "invoice", INVOICE | {"lines": LINES} | keys))
    [fault] = workspace.check()
    assert (fault.code, workspace.read(fault.position.file).splitlines()[fault.position.line - 1]) == (
        code,
        line,
    )


def test_only_the_key_corrects_a_total_that_is_wrong_on_purpose(make_game):
    pages = with_key(make_game, "invoice", INVOICE | {"lines": LINES, "wrong_total": 15000}).html("kit")
    assert "€15,000.00" in pages["sheet"] and "€13,913.04" not in pages["sheet"]
    assert "It should be €13,913.04." in pages["key"]


@pytest.mark.parametrize(
    ("layout", "source"),
    [
        ("ransom-note", {"headline": "Locked", "text": "Pay.", "note": "It began here."}),
        ("news", {"paper": "Echo", "headline": "Shut", "text": "It is.", "note": ["It began here."]}),
        ("post", {"posts": [{"from": "Dee", "text": "Help", "note": "It began here."}]}),
        ("invoice", INVOICE | {"lines": [LINES[0] | {"note": "It began here."}]}),
        ("network", {"zones": ZONES}),
    ],
)
def test_notes_make_an_answer_key_that_has_no_questions(make_game, layout, source):
    pages = with_key(make_game, layout, source | {"blocks": [{"heading": "What now?"}]}).html("kit")
    found = [[each in pages[name] for each in ("Made up", "What now?", "It began here.")] for name in pages]
    assert found == [[True, True, False], [True, False, True]]


def test_a_link_to_no_node_is_an_error_at_its_line(make_game):
    workspace = make_game(("sheet", "network", {"zones": ZONES, "links": [{"from": "web", "to": "dsek"}]}))
    [fault] = workspace.check()
    assert (fault.code, fault.position.line, fault.hint) == ("wrong-choice", 3, "did you mean `desk`?")


def test_a_network_that_no_page_can_hold_is_refused(make_game):
    zones = [{"title": "Zone", "nodes": [{"id": f"n{n}", "title": "Desk"}]} for n in range(20)]
    assert make_game(("sheet", "network", {"zones": zones})).codes() == {"overflow"}


def test_a_short_exhibit_is_set_large_and_a_long_one_still_fits_its_page(make_game):

    sources = {
        name: {"headline": "Locked", "text": "Pay up. " * n} for name, n in (("short", 2), ("long", 350))
    }
    pack = (
        make_game(*((name, "ransom-note", each) for name, each in sources.items()))
        .build("--paper=a4")
        .pack("kit")
    )

    def height_of_a_letter(name):
        [number] = pack.component(name)["pages"]
        with PdfDocument(pack.path(name)) as pdf:
            text = pdf[number - 1].get_textpage()
            _, bottom, _, top = text.get_charbox(text.search("Pay up").get_next()[0])
        return top - bottom

    assert height_of_a_letter("short") > 1.9 * height_of_a_letter("long")


def test_no_layouts_default_is_hidden_by_one_of_game_yamls(make_game):
    entry = json.loads((CHECKOUT / "schemas/game.json").read_bytes())["properties"]["components"]["items"]
    layouts = [
        json.loads(path.read_bytes())["x-component"] for path in (CHECKOUT / "schemas/kit").glob("*.json")
    ]
    assert {key for each in layouts for key in each if "default" in entry["properties"].get(key, {})} == set()
    [exhibit] = ResolvedGame(make_game(("sheet", "network", {"zones": ZONES})).game("kit"), {}).components
    assert (exhibit.preview, exhibit.revealed) == (False, "in-play")
