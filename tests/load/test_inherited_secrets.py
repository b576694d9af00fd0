"""An edition adds to its parent's secrets, and loses one only by `reveal`."""

import json

import pytest
from support import Scratch

FACTS = "name: Ada\nguilty: zqguilty\nalibi: zqalibi\n"
HIDDEN = {"properties": {"guilty": {"x-audiences": ["facilitator"]}}}
MARKS = {
    "secret": "facts: {file: facts.yaml, secret: [guilty]}",
    "audiences": "facts: {file: facts.yaml, audiences: [facilitator]}",
    "schema": "facts: {file: facts.yaml, schema: hidden.json}",
}
SLIPS = {
    "another secret": "facts: {secret: [alibi]}",
    "a wider secret": "facts: {secret: {guilty: [table]}}",
    "no secret": "facts: {secret: [], audiences: [facilitator, table]}",
    "another schema": "facts: {schema: open.json}",
    "another file": "facts: {file: ours.yaml, secret: [], schema: open.json, audiences: [table]}",
    "another name": "facts: {remove: true}, known: {file: facts.yml}",
    "a second name": "known: {file: facts.yaml}",
}


@pytest.fixture
def family(tmp_path):
    workspace = Scratch(tmp_path)
    workspace.write("schemas/hidden.json", json.dumps(HIDDEN))
    workspace.write("schemas/open.json", "{}")
    workspace.write("content/parent/facts.yaml", FACTS)
    workspace.write("content/parent/note.md", "Hello")
    workspace.write("content/grandchild/game.yaml", "format: 1\nextends: child")
    return workspace


def declare(family, parents, childs):
    note = "{id: note, kind: sheet, audience: table, source: note.md}"
    family.write(
        "content/parent/game.yaml", f"format: 1\ntitle: P\ndata: {{{parents}}}\ncomponents: [{note}]"
    )
    family.write("content/child/game.yaml", f"format: 1\nextends: parent\ndata: {{{childs}}}")


def table_sees(family, field, game="grandchild"):
    loaded = family.game(game)
    name = "known" if "known" in loaded.entries else "facts"
    assert field in loaded.data[name]
    return all(shape.visible_to("table") for shape in loaded.documents[name].shape.along((field,)))


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize("mark", MARKS)
def test_no_change_to_an_entry_loses_a_secret(family, mark, slip):
    declare(family, MARKS[mark], SLIPS[slip])
    family.write("content/child/ours.yaml", FACTS)
    assert not table_sees(family, "guilty")
    assert table_sees(family, "name") == (mark != "audiences")


def test_marks_add_up(family):
    declare(family, MARKS["secret"], SLIPS["another secret"])
    assert [table_sees(family, field) for field in ("name", "guilty", "alibi")] == [True, False, False]
    family.write("content/child/note.md", "${facts.guilty}")
    assert [fault["code"] for fault in family.build_faults("child")] == ["spoiler"]


def test_a_component_that_takes_anothers_place_keeps_its_secret(small):
    small.replace("content/night-watch/game.yaml", "size: poker", "secret: [text]")
    again = "{id: again, kind: deck, audience: table, source: cards.yaml}"
    small.write(
        "content/child/game.yaml",
        f"format: 1\nextends: night-watch\ncomponents: [{{id: roles, remove: true}}, {again}]",
    )
    shape = small.game("child").documents["again.source"].shape
    assert not shape.along(("cards", 0, "text"))[-1].visible_to("table")


def test_a_misspelling_of_a_parents_secret_is_caught(family):
    declare(family, MARKS["secret"], SLIPS["another secret"])
    family.write("content/child/facts.yaml", "other: {name: Bo, guilt: zqguilty}")
    assert family.codes("child") == {"bad-secret"}


@pytest.mark.parametrize(
    ("mark", "words"),
    [
        ("secret", "reveal: [guilty]"),
        ("audiences", "reveal: all"),
        ("schema", "reveal: all, schema: open.json"),
    ],
)
def test_reveal_lifts_a_secret_in_the_edition_alone(family, mark, words):
    declare(family, MARKS[mark], f"facts: {{{words}}}")
    assert table_sees(family, "guilty")
    assert not table_sees(family, "guilty", "parent")


def test_a_revealed_secret_can_be_hidden_again(family):
    declare(family, MARKS["secret"], "facts: {reveal: [guilty]}")
    family.write("content/grandchild/game.yaml", "format: 1\nextends: child\ndata: {facts: {secret: guilty}}")
    assert not table_sees(family, "guilty")


def test_revealing_what_is_no_secret_is_an_error(family):
    declare(family, MARKS["secret"], "facts: {reveal: [guity]}")
    assert [(each.code, each.hint) for each in family.check("child")] == [
        ("bad-secret", "did you mean `guilty`?")
    ]
