import json

import pytest

SCHEMA = {"properties": {"culprit": {"x-audiences": ["facilitator"]}, "place": {}}}


@pytest.fixture
def mystery(small):
    small.write("schemas/m.json", json.dumps(SCHEMA))
    small.write("content/night-watch/rules.yaml", "day_minutes: 5\nplace: Library\nculprit: Plum\n")

    def declare(game):
        game["data"] = {"rules": {"file": "rules.yaml", "schema": "m.json"}}
        game["components"].append(
            {"id": "note", "kind": "sheet", "audience": "table", "template": "note.html"}
        )

    small.edit("content/night-watch/game.yaml", declare)
    return small


@pytest.mark.parametrize(
    "reach",
    [
        "{{ rules.culprit }}",
        "{{ rules['culprit'] }}",
        "{{ rules.get('culprit', '') }}",
        "{{ rules.culprit|default('') }}",
        "{{ 'culprit' in rules }}",
        "{% if rules.culprit is defined %}x{% endif %}",
        "{{ [rules]|selectattr('culprit')|list|length }}",
    ],
)
def test_reaching_for_a_secret_fails_the_build(mystery, reach):
    mystery.write("templates/note.html", f"<p>\n{reach}</p>")
    [fault] = mystery.build_faults()
    assert (fault["code"], fault["file"], fault["line"]) == ("spoiler", "templates/note.html", 2)
    assert "Plum" not in json.dumps(fault)


@pytest.mark.parametrize(
    "reach", ["{{ rules._data }}", "{{ rules|attr('_scope') }}", "{{ rules.__class__ }}"]
)
def test_the_sandbox_bars_the_back_door(mystery, reach):
    mystery.write("templates/note.html", reach)
    assert [fault["code"] for fault in mystery.build_faults()] == ["template"]


def test_a_reference_cannot_carry_a_secret_to_the_table(mystery):
    mystery.write("templates/note.html", "x")
    mystery.replace("content/night-watch/cards.yaml", "Look helpful by day.", "It was ${culprit}.")
    [fault] = mystery.build_faults()
    assert (fault["code"], fault["file"], fault["line"]) == ("spoiler", "content/night-watch/cards.yaml", 8)


def test_a_loop_skips_secrets_and_the_facilitator_sees_them(mystery):
    mystery.write("templates/note.html", "{% for value in rules.values() %}{{ value }} {% endfor %}")
    mystery.write("content/night-watch/guide.md", "It was ${culprit}.")
    html = mystery.html("night-watch")
    assert (html["note"], html["guide"].count("Plum")) == ("5 Library", 1)


def test_a_shared_back_must_be_identical(small):
    small.edit("content/night-watch/cards.yaml", lambda deck: deck["cards"][1].update(back="Night watch"))
    [fault] = small.build_faults()
    assert fault["code"] == "marked-card"
    assert "Insider" in fault["message"]


@pytest.mark.parametrize(
    ("entry", "source"),
    [
        ({"file": "hidden/answer.md"}, "hidden/answer.md"),
        ({"file": "hidden/answer.md"}, "./hidden/../hidden/answer.md"),
        ({"folder": "hidden"}, "hidden/answer.md"),
    ],
)
def test_a_secret_file_is_secret_as_a_source_too(small, entry, source):
    small.write("content/night-watch/hidden/answer.md", "Plum")
    small.write("content/night-watch/hidden/more.yaml", "a: b")

    def declare(game):
        game["data"] = {"answer": entry | {"audiences": ["facilitator"]}}
        game["components"].append({"id": "note", "kind": "sheet", "audience": "table", "source": source})

    small.edit("content/night-watch/game.yaml", declare)
    assert "spoiler" in {fault["code"] for fault in small.build_faults()}


HIDE = {"x-audiences": ["facilitator"]}


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ({"properties": {"culprit": {"audiences": ["facilitator"]}}}, "did you mean `x-audiences`"),
        ({"properties": {"culprit": {"X_Audiences": ["facilitator"]}}}, "did you mean `x-audiences`"),
        ({"properties": {"culprit": {"x-audience": ["facilitator"]}}}, "did you mean `x-audiences`"),
        ({"properties": {"culprit": {"x-audiences": ["facilitater"]}}}, "no such audience"),
        ({"unevaluatedProperties": HIDE}, "under `unevaluatedProperties`"),
        ({"dependentSchemas": {"place": {"properties": {"culprit": HIDE}}}}, "under `dependentSchemas`"),
        ({"if": {"$ref": "#/$defs/a"}, "$defs": {"a": HIDE}}, "under `if`"),
        ({"propertys": {"culprit": HIDE}}, "under `propertys`"),
    ],
)
def test_a_mark_that_would_hide_nothing_is_refused(mystery, schema, words):
    mystery.write("templates/note.html", "x")
    mystery.write("schemas/m.json", json.dumps(schema))
    assert [(fault.code, words in fault.message) for fault in mystery.check()] == [("bad-schema", True)]
