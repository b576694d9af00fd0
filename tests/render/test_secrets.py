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
    small.replace("content/night-watch/game.yaml", "size: poker", "shared_back: true")
    small.edit("content/night-watch/cards.yaml", lambda deck: deck["cards"][1].update(back="Night watch"))
    [fault] = small.build_faults()
    assert fault["code"] == "marked-card"
    assert "Insider" in fault["message"]
