"""A word planted in every secret of a generated game reaches nothing that the table or the public gets."""

import io
import json
import random
import subprocess
import zipfile

import pikepdf
import pytest
from support import Scratch, page_texts

HIDE = {"x-audiences": ["facilitator"]}
MARKINGS = [
    lambda key: {"properties": {key: HIDE}},
    lambda key: {"patternProperties": {f"^{key}$": HIDE}},
    lambda key: {"allOf": [{"properties": {key: HIDE}}]},
    lambda key: {"anyOf": [{}, {"properties": {key: HIDE}}]},
    lambda key: {"if": {}, "then": {"properties": {key: {"$ref": "#/$defs/hidden"}}}},
    lambda key: {"properties": {key: {"x-audiences": ["crew"]}}},
]
EVERYTHING = """
{%- macro dump(value) %}{% if value is mapping %}
{%- for key in value %} {{ key }} {{ dump(value[key]) }}{% endfor %}
{%- elif value is string or value is number %}{{ value }}
{%- else %}{% for item in value %} {{ dump(item) }}{% endfor %}{% endif %}{% endmacro %}
{%- block front %}<p>{{ dump(card if card is defined else [rules, case, source]) }}</p>{% endblock %}
"""


def generate(workspace, dice, round_):
    """Writes the game. Returns its secret words."""
    planted = []

    def word():
        planted.append("zq" + "".join(dice.choices("bcdghjkmnpvwx", k=6)) + round_)
        return planted[-1]

    def record(name, depth):
        data, schemas = {"open": "public"}, []
        for key in dice.sample(["one", "two", "three"], dice.randint(1, 3)):
            data[key] = dice.choice([word, lambda: [word()], lambda: {word(): word()}])()
            schemas.append(dice.choice(MARKINGS)(key))
        if depth:
            item, inner = record(name, depth - 1)
            data["cards"] = [item]
            schemas.append(
                {"properties": {"cards": dice.choice([{"items": inner}, {"prefixItems": [inner]}])}}
            )
        return data, {"allOf": schemas}

    for name, file in {"rules": "rules.yaml", "case": "cases/first.yaml"}.items():
        data, schema = record(name, 1)
        workspace.write(f"content/g/{file}", json.dumps(data))
        workspace.write(f"schemas/{name}.json", json.dumps(schema | {"$defs": {"hidden": HIDE}}))
    workspace.write("content/g/answer.md", f"# {word()}\n\nIt was {word()}.")
    workspace.write("templates/all.html", EVERYTHING)
    shown = {"template": "all.html", "source": "cases/first.yaml"}
    game = {
        "format": 1,
        "title": "G",
        "audiences": {"crew": {"title": "Crew"}},
        "players": [{"min": 2, "max": 4}],
        "axes": {"case": {"from": "cases"}},
        "data": {
            "rules": {"file": "rules.yaml", "schema": "rules.json"},
            "cases": {"folder": "cases", "schema": "case.json"},
            "answer": {"file": "answer.md", "audiences": ["facilitator"]},
        },
        "components": [
            {"id": "all", "kind": "sheet", "audience": "facilitator", "accessible": True, **shown},
            {"id": "answer", "kind": "sheet", "audience": "facilitator", "source": "answer.md"},
            {"id": "hidden", "kind": "deck", "audience": "facilitator", "size": "a5", **shown},
            {"id": "open", "kind": "sheet", "audience": "table", "accessible": True, **shown},
            {"id": "cards", "kind": "deck", "audience": "table", "size": "a5", **shown},
        ],
    }
    workspace.write("content/g/game.yaml", json.dumps(game))
    return planted


def contents(name, raw):
    """Each file's name and all that can be read in it, through zips."""
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            for inner in archive.namelist():
                yield from contents(inner, archive.read(inner))
    elif name.endswith(".pdf"):
        with pikepdf.open(io.BytesIO(raw)) as pdf:
            yield name, " ".join([*page_texts(raw), *map(repr, pdf.objects)])
    else:
        yield name, raw.decode(errors="replace")


@pytest.mark.parametrize("seed", range(2))
def test_no_planted_word_gets_out(tmp_path, seed):
    workspace = Scratch(tmp_path)
    planted = generate(workspace, random.Random(seed), "a")
    for step in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "-m."],
    ):
        subprocess.run(["git", *step], cwd=tmp_path, check=True, capture_output=True)
    planted += (current := generate(workspace, random.Random(seed), "b"))
    workspace.write("event.yaml", "name: Day\ndate: Monday\ngame: g\npeople: 7\n")
    commands = ["build", "site", "export g", "event event.yaml", "diff HEAD --format=markdown"]
    results = [workspace.run(*command.split(), "--jobs=1") for command in commands]
    assert [result.output for result in results if result.exit_code] == []
    assert "(secret)" in results[-1].stdout

    public, private = [result.output for result in results], []
    for path in (tmp_path / "build").rglob("*.*"):
        if path.is_file() and ".cache" not in path.parts:
            for name, text in contents(path.relative_to(tmp_path).as_posix(), path.read_bytes()):
                public.append(name)
                (private if "facilitator" in name else public).append(text)
    assert [word for word in current if word not in " ".join(private)] == [], "the search can find them"
    assert [word for word in planted if word in " ".join(public)] == []
