"""A word planted in every secret of a generated game reaches nothing that the table or the public gets."""

import io
import json
import random
import re
import subprocess
import zipfile

import pikepdf
import polib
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

    public, private = what_was_written(workspace, results)
    assert [word for word in current if word not in private] == [], "the search can find them"
    assert [word for word in planted if word in public] == []

    whole, for_players = reviews(workspace, "g")
    assert "public" in for_players and any(word in whole for word in current)
    assert [word for word in planted if word in for_players] == []


def reviews(workspace, game, *options):
    """Give all that is in a game's workbook, with its secrets and then without."""
    for choice in ([], ["--no-secrets"]):
        assert workspace.run("review", game, *options, *choice).exit_code == 0
        raw = (workspace.root / f"build/review/{game}.xlsx").read_bytes()
        yield " ".join(text for _, text in contents("review.zip", raw)).casefold()


def what_was_written(workspace, results):
    """All that anyone may see, which includes every file's name, and all that the facilitator may."""
    public, private = [result.output for result in results], []
    for path in (workspace.root / "build").rglob("*.*"):
        if path.is_file() and ".cache" not in path.parts:
            for name, text in contents(path.relative_to(workspace.root).as_posix(), path.read_bytes()):
                public.append(name)
                (private if "facilitator" in name else public).append(text)
    return " ".join(public).casefold(), " ".join(private).casefold()


PARENT = """
format: 1
title: Parent
accessible: true
data:
  suspects: {file: suspects.yaml, secret: [guilty]}
  clues: {file: clues.yaml, schema: clues.json}
  answer: {file: answer.yaml, audiences: [facilitator]}
components:
  - {id: cards, kind: deck, audience: table, source: suspects.yaml, singly: true, template: card.html}
  - {id: open, kind: sheet, audience: table, source: clues.yaml, template: source.html}
  - {id: key, kind: sheet, audience: facilitator, template: key.html}
"""
EDITIONS = {
    "adds a secret": "suspects: {secret: [alibi]}, clues: {schema: open.json}, answer: {audiences: [table]}",
    "moves the files": "suspects: {secret: [], file: ours.yaml}, clues: {remove: true}, "
    "facts: {file: clues.yaml}, answer: {audiences: {remove: true}}",
}


@pytest.mark.parametrize("change", EDITIONS)
def test_no_planted_word_gets_out_of_an_edition_a_translation_or_a_files_name(tmp_path, change):
    workspace, dump = Scratch(tmp_path), EVERYTHING.partition("{%- block")[0]
    cards = "cards: [{id: zqhandle, text: Open words, guilty: It was zqguilty, alibi: At home}]"
    for name, text in {
        "content/parent/game.yaml": PARENT,
        "content/parent/suspects.yaml": cards,
        "content/parent/clues.yaml": "seen: More open words\nmeaning: It means zqmeaning",
        "content/parent/answer.yaml": "text: So it was zqanswer",
        "content/child/game.yaml": f"format: 1\nextends: parent\nlisted: true\ndata: {{{EDITIONS[change]}}}",
        "content/child/suspects.yaml": "cards: [{id: zqother, text: Ours, guilty: Not zqadded, alibi: Out}]",
        **({"content/child/ours.yaml": cards} if "ours" in EDITIONS[change] else {}),
        "schemas/clues.json": json.dumps({"properties": {"meaning": HIDE}}),
        "schemas/open.json": "{}",
        "templates/card.html": "{% block front %}{% for key in card if key != 'id' %}<p>{{ card[key] }}</p>"
        "{% endfor %}{% endblock %}",
        "templates/source.html": dump + "<h1>Clues</h1><p>{{ dump(source) }}</p>",
        "templates/key.html": dump
        + "<h1>Key</h1><p>{{ dump([suspects, answer, clues if clues is defined else facts]) }}</p>",
    }.items():
        workspace.write(name, text)
    assert workspace.run("translate", "child", "de").exit_code == 0
    catalogue = polib.pofile(tmp_path / "content/child/locales/de.po")
    for entry in catalogue:
        entry.msgstr = entry.msgstr or f"{entry.msgid.replace('zq', 'zqde')} auf Deutsch"
    catalogue.save()
    commands = ["build child --paper=a4 --jobs=1 --language=de", "release", "site child --jobs=1"]
    results = [workspace.run(*command.split()) for command in commands]
    assert [result.output for result in results if result.exit_code] == []
    public, private = what_was_written(workspace, results)
    assert all(word in private for word in ("zqguilty", "zqdeguilty", "zqdemeaning", "zqdeanswer"))
    assert "open words auf deutsch" in public and "/singles/" in public
    assert re.findall(r"zq(?:de)?(?:guilty|meaning|answer|added|handle|other)", public) == []
    whole, for_players = reviews(workspace, "child", "--language=de")
    assert "zqdeguilty" in whole and "open words auf deutsch" in for_players and "zq" not in for_players
