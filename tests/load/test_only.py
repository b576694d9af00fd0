"""`only` works on lists whose schema never heard of it."""

import json

import pytest
from pseudo import CODE, pseudo, pseudo_translate

HOME = "content/night-watch/"
RECORD = {"type": "object", "properties": {"name": {"type": "string"}}, "additionalProperties": False}
LISTS = {"tips": {"type": "array", "items": {"type": "string"}}, "guests": {"type": "array", "items": RECORD}}


@pytest.fixture(params=[{"schema": "lists.json"}, {}])
def lists(small, request):
    small.write("schemas/lists.json", json.dumps({"type": "object", "properties": LISTS}))
    small.write(
        HOME + "lists.yaml",
        "tips: [Listen, {text: Whisper, only: {seats: 4}}]\n"
        "guests: [{name: Ann, only: {seats: 4}}, {name: Bea}]",
    )
    small.write(HOME + "guide.md", "${lists.tips} for ${lists.guests.0.name}.")
    keys = {"axes": {"seats": {"values": [4, 5]}}, "data": {"lists": {"file": "lists.yaml", **request.param}}}
    small.edit(HOME + "game.yaml", lambda game: game.update(keys))
    return small


def test_it_limits_texts_and_records(lists):
    assert lists.check() == []
    assert "Listen and Whisper for Ann." in lists.html("night-watch", seats=4)["guide"]
    assert "Listen for Bea." in lists.html("night-watch", seats=5)["guide"]


def test_it_is_checked(lists):
    lists.replace(HOME + "lists.yaml", "Whisper, only: {seats: 4}", "Whisper, only: {seats: 9}")
    assert lists.codes() == {"unknown-variant"}


def test_it_holds_in_a_translation(lists):
    pseudo_translate(lists, "night-watch")
    four, five = (lists.html("night-watch", CODE, seats=seats)["guide"] for seats in (4, 5))
    assert pseudo("Whisper") in four and pseudo("Whisper") not in five


def test_a_check_gets_each_variants_data_in_any_letter_case(lists):
    lists.write(HOME + "lists.yaml", "guests: [{name: Ann, only: {side: [Red]}}, {name: Bea}]\ntips: [Go]")
    lists.edit(HOME + "game.yaml", lambda game: game.update(axes={"side": {"values": ["red", "blue"]}}))
    red, blue = lists.game("night-watch").by_variant()
    assert [len(each.data["lists"]["guests"]) for each in (red, blue)] == [2, 1]
    assert blue.typed_at(("lists", "guests", 0, "name")) == ("lists", "guests", 1, "name")
