"""The game that is made with the kit alone."""

import re

import pytest
import yaml
from support import CHECKOUT, Scratch

GAME = "change-of-details"
FOLDER = CHECKOUT / "content" / GAME


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return Scratch.with_games(tmp_path_factory.mktemp("kit"), GAME)


def test_it_has_no_template_schema_or_code_of_its_own():
    assert {path.suffix for path in FOLDER.rglob("*") if path.is_file()} == {".yaml"}
    manifest = (FOLDER / "game.yaml").read_text(encoding="utf-8")
    assert not re.search(r"\b(template|schema|stylesheet|extension):", manifest)


@pytest.mark.parametrize("seats", range(3, 9))
def test_every_seat_has_a_role_and_every_fact_has_one_holder(workspace, seats):
    cards = workspace.html(GAME, seats=seats)["roles"]
    assert cards.count("Only you know") == seats
    facts = yaml.safe_load((FOLDER / "facts.yaml").read_bytes())
    assert {name: cards.count(fact.partition("${")[0]) for name, fact in facts.items()} == dict.fromkeys(
        facts, 1
    )


def test_no_piece_for_the_table_gives_the_answer(workspace):
    telling = [name for name, html in workspace.html(GAME).items() if re.search("fraudster|intruder", html)]
    assert telling == ["script", "timeline", "key-b", "key-c"]


def test_its_addresses_and_numbers_are_reserved_for_fiction():
    text = "\n".join(path.read_text(encoding="utf-8") for path in FOLDER.rglob("*.yaml"))
    assert {domain.rpartition(".")[2] for domain in re.findall(r"@([\w.-]+)", text)} == {"example"}
    assert {number[:9] for number in re.findall(r"\b0\d{4} \d{6}", text)} == {"01632 960", "07700 900"}
    assert set(re.findall(r"(\d+\.\d+\.\d+)\.\d+", text)) == {"192.0.2", "203.0.113"}


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("rules.yaml", "debrief: 11", "debrief: 15", "fills-the-slot"),
        ("injects.yaml", "minute: 5\n", "minute: 6\n", "first-card"),
        ("injects.yaml", "minute: 27", "minute: 31", "card-in-time"),
        ("injects.yaml", "minute: 24", "minute: 20", "one-card-at-a-time"),
        ("injects.yaml", "to: IT Manager", "to: People Manager", "card-has-a-reader"),
        ("roles.yaml", "only: {seats: [7, 8]}", "only: {seats: [8]}", "deal"),
    ],
)
def test_its_own_checks_catch_an_edit(tmp_path, file, old, new, code):
    workspace = Scratch.with_games(tmp_path, GAME)
    workspace.replace(f"content/{GAME}/{file}", old, new)
    assert workspace.codes() == {code}
