import json
import re

import pytest
from jsonschema import Draft202012Validator
from support import CHECKOUT

SCHEMAS = sorted((CHECKOUT / "schemas").rglob("*.json"))
GAME = "content/night-watch/game.yaml"
CARDS = "content/night-watch/cards.yaml"


def objects(node):
    if isinstance(node, dict):
        if node.get("type") == "object" and "properties" in node:
            yield node
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from objects(child)


@pytest.mark.parametrize("path", SCHEMAS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_bundled_schemas_are_valid_strict_and_described(path):
    schema = json.loads(path.read_bytes())
    Draft202012Validator.check_schema(schema)
    assert set(re.findall(r'"(x-[\w-]+)"', path.read_text())) <= {
        "x-audiences",
        "x-phrases",
        "x-prose",
        "x-component",
    }
    for each in objects(schema):
        assert each.get("additionalProperties", True) is not True
        assert [
            key for key, field in each["properties"].items() if not {"description", "$ref"} & set(field)
        ] == []


def test_every_error_comes_at_once_with_its_place(small):
    small.replace(CARDS, "title: Analyst", "titel: Analyst")
    small.replace(CARDS, "copies: 4", "copies: 501")
    small.replace(GAME, "audience: table", "audience: tabel")
    small.replace("content/night-watch/guide.md", "day_minutes", "day_minute")
    found = [(each.code, each.position.line, each.position.column, each.hint) for each in small.check()]
    assert [row[:3] for row in found] == [
        ("missing-key", 2, 5),
        ("unknown-key", 3, 5),
        ("bad-value", 14, 13),
        ("bad-component", 6, 15),
        ("unresolved-reference", 3, 54),
    ]
    assert (found[1][3], found[4][3]) == ("did you mean `title`?", "did you mean `day_minutes`?")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("format: 1", "format: 2\nsomething_new: 1", "newer-format"),
        ("format: 1\n", "", "missing-key"),
        ("size: poker", "size: pocker", "wrong-choice"),
        ("size: poker", "size: {width: wide, height: 50}", "wrong-type"),
        ("cards.yaml", "crads.yaml", "missing-file"),
        ("cards.yaml", "../../../outside.yaml", "missing-file"),
        ("id: guide", "id: roles", "duplicate-id"),
        ("size: poker", "pages: 2", "bad-component"),
        ("size: poker", "only: {mode: [solo]}", "unknown-variant"),
        ("format: 1", "format: 1\nextension: nonesuch", "extension"),
        ("format: 1", "format: 1\naxes: {seats: {range: seats}}", "bad-axis"),
        ("size: poker", "template: nonesuch.html", "missing-file"),
    ],
)
def test_faults_in_game_yaml(small, old, new, code):
    (small.root.parent / "outside.yaml").write_text(small.read(CARDS))
    small.replace(GAME, old, new)
    assert small.codes() == {code}


@pytest.mark.parametrize(
    "schema",
    [
        "{not json",
        '{"type": "objekt"}',
        '{"$ref": "#"}',
        '{"$ref": "#/$defs/nothing"}',
        '{"pattern": "("}',
        '{"properties": {"day_minutes": {"x-audience": ["facilitator"]}}}',
    ],
)
def test_a_broken_schema_is_named(small, schema):
    small.write("schemas/mine.json", schema)
    small.replace(GAME, "format: 1", "format: 1\ndata: {rules: {file: rules.yaml, schema: mine.json}}")
    assert [(each.code, each.position.file) for each in small.check()] == [
        ("bad-schema", "schemas/mine.json")
    ]
