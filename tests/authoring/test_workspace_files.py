"""What `init` writes, what `copy` adds to it, and what a text editor makes of both."""

import json
import re
import shutil

import pytest
import yaml
from jsonschema import Draft202012Validator
from support import CHECKOUT, Scratch

from tablepack.workspace import Workspace

RULES = "content/stop-the-line/rules.yaml"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    root = tmp_path_factory.mktemp("started")
    assert Scratch(root).run("init", ".").exit_code == 0
    return root


@pytest.fixture
def fresh(started, tmp_path):
    return Scratch(shutil.copytree(started, tmp_path / "fresh"))


def editor_faults(path):
    """What an editor would underline, going by the schema that the file's first line names."""
    text = path.read_text(encoding="utf-8")
    schema = json.loads((path.parent / re.match(r"# .*\$schema=(.*)", text)[1]).read_bytes())
    Draft202012Validator.check_schema(schema)
    return [error.json_path for error in Draft202012Validator(schema).iter_errors(yaml.safe_load(text))]


def with_schema_lines(workspace):
    return [path for path in workspace.root.glob("content/**/*.yaml") if b"$schema=" in path.read_bytes()]


def test_each_game_starts_as_the_bundled_one_in_a_few_files(fresh):
    assert len([path for path in fresh.root.rglob("*") if path.is_file()]) < 30
    assert fresh.check() == []
    for name in Workspace(CHECKOUT).game_folders():
        ours, bundled = fresh.game(name), Scratch(CHECKOUT).game(name)
        assert (ours.data, ours.config.listed) == (bundled.data, bundled.config.listed)
    assert fresh.run("upgrade").stderr == "Refreshed 0 files.\n"


def test_a_clients_edition_gets_the_workspaces_numbers_and_keeps_its_story(fresh):
    fresh.replace(RULES, "wrongful: {exposure: 2}", "wrongful: {exposure: 3}")
    for words in ("game acme --extends stop-the-line", "acme case theirs"):
        assert fresh.run("new", *words.split()).exit_code == 0
    acme = fresh.game("acme")
    assert (acme.data["rules"]["wrongful"], acme.config.listed) == ({"exposure": 3}, False)
    assert (acme.drafts, fresh.game("stop-the-line").drafts) == ({"cases": ["theirs"]}, {})


def test_a_fault_is_at_the_number_that_caused_it_and_names_the_bundled_file(fresh):
    fresh.replace("content/change-of-details/rules.yaml", "max: 8", "max: 12")
    [fault, *_] = fresh.check("change-of-details")
    line = fresh.read(fault.position.file).splitlines()[fault.position.line - 1]
    assert line[fault.position.column - 1 :].startswith("max: 12")
    assert "(at bundled/content/change-of-details/" in fault.message


def test_a_message_quotes_the_bundled_file_and_not_its_namesake(fresh):
    fresh.write("content/night-watch/guide.md", "Ours")
    position = fresh.game("night-watch").position(("roles.source", "cards", 0, "title"))
    assert position.file == "bundled/content/night-watch/cards.yaml"
    opened = Workspace.open(fresh.root)
    assert opened.path_of("bundled/content/night-watch/guide.md") == CHECKOUT / "content/night-watch/guide.md"
    assert opened.path_of("content/night-watch/cards.yaml") is None


def test_a_build_follows_each_of_two_folders_with_one_name(fresh):
    fresh.write("content/ours/game.yaml", "format: 1\nextends: night-watch")
    assert "5 minutes" in fresh.build("ours", "--paper=a4").pack("ours").text("guide")
    fresh.replace("content/night-watch/rules.yaml", "5", "6")
    assert "6 minutes" in fresh.build("ours", "--paper=a4").pack("ours").text("guide")
    shutil.rmtree(fresh.root / "content/night-watch")
    assert "5 minutes" in fresh.build("ours", "--paper=a4").pack("ours").text("guide")


def test_an_editor_accepts_all_that_tablepack_writes(fresh):
    commands = [
        "new game acme --extends malware-management",
        "new game drill",
        "copy content/acme/roles.yaml",
        "copy change-of-details",
    ]
    assert [fresh.run(*each.split()).exit_code for each in commands] == [0] * 4
    assert len(paths := with_schema_lines(fresh)) > 20
    assert {path.name: editor_faults(path) for path in paths if editor_faults(path)} == {}


@pytest.mark.parametrize(
    ("line", "is_right"),
    [
        ("components: [{id: slides, remove: true}, {id: board, pages: 2}]", True),
        ("components: [{replace: true}, {id: only}]", True),
        ("data: {guide: {remove: true}}\nsummary: {remove: true}", True),
        ("titel: Ours", False),
        ("components: [{id: board, kind: poster}]", False),
    ],
)
def test_an_editor_knows_what_an_edition_may_say(fresh, line, is_right):
    name = "content/malware-management/game.yaml"
    fresh.write(name, fresh.read(name) + line)
    assert (editor_faults(fresh.root / name) == []) == is_right


@pytest.mark.parametrize("game", ["night-watch", "stop-the-line", "malware-management-hour"])
def test_a_copied_game_is_the_designers_own(fresh, game):
    assert fresh.run("copy", game).exit_code == 0
    assert fresh.run("upgrade").exit_code == 0
    assert fresh.check(game) == []
    assert CHECKOUT / "content" / game not in fresh.game(game).folders
    assert fresh.game(game).data == Scratch(CHECKOUT).game(game).data


@pytest.mark.parametrize(
    "name",
    [
        "content/night-watch/cards.yaml",
        "content/stop-the-line/rules.yaml",
        "content/malware-management-hour/scenarios/cold-chain.yaml",
        "templates/stop-the-line/clue-card.html",
    ],
)
def test_a_copied_file_changes_nothing_until_it_is_edited(fresh, name):
    game = name.split("/")[1]
    before = fresh.game(game).data
    assert fresh.run("copy", name).exit_code == 0
    assert len(fresh.read(name)) > 200
    assert (fresh.check(game), fresh.game(game).data) == ([], before)


@pytest.mark.parametrize(
    "name",
    [RULES, "stop-the-line", "stop-the-lien", "content/night-watch/crads.yaml", "templates/../Makefile"],
)
def test_copy_overwrites_and_guesses_nothing(fresh, name):
    fresh.replace(RULES, "stages: 3", "stages: 4")
    before = sorted(fresh.root.rglob("*"))
    assert fresh.run("copy", name).exit_code == 2
    assert (sorted(fresh.root.rglob("*")), "stages: 4" in fresh.read(RULES)) == (before, True)
