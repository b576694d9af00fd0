"""Reference sheets and versions get PDFs of their own, and every total counts only what one table prints."""

import zipfile

import pytest
from support import Scratch, page_texts

from tablepack.authoring.preview.pickers import choose
from tablepack.render.renderer import Look, Renderer
from tablepack.workspace import Workspace

GAME = "content/night-watch/game.yaml"
COMPONENTS = """
  - {id: answer, kind: sheet, audience: facilitator, template: answer.html, versions: "${n}",
     accessible: true}
  - {id: hints, kind: deck, audience: facilitator, template: hint.html, source: cards.yaml, versions: 3}
  - {id: rulings, kind: sheet, audience: facilitator, template: answer.html, reference: true}
"""


def with_versions(workspace):
    workspace.write(GAME, workspace.read(GAME) + COMPONENTS)
    workspace.write("content/night-watch/rules.yaml", "day_minutes: 5\nn: 3")
    second_page = '{% if version == 2 %}<p style="break-before: page">More</p>{% endif %}'
    workspace.write("templates/answer.html", "<h1>Solution {{ version }}</h1>" + second_page)
    workspace.write("templates/hint.html", "{% block front %}Hint {{ version }}{% endblock %}")
    return workspace


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return with_versions(Scratch.with_games(tmp_path_factory.mktemp("versions"), "night-watch"))


def test_files_and_totals(game):
    pack = game.build("--paper", "a4").pack("night-watch")
    files = {file["path"].rpartition("/")[2]: file for file in pack.entry["files"]}
    assert [(name, file["version"], file["reference"]) for name, file in files.items()] == [
        ("facilitator-paper.pdf", None, False),
        *((f"facilitator-{stock}-{n}.pdf", n, False) for stock in ("paper", "card") for n in (1, 2, 3)),
        ("facilitator-reference.pdf", None, True),
        ("table-card.pdf", None, False),
    ]
    with zipfile.ZipFile(pack.folder / pack.entry["zip"]) as archive:
        assert [name.rpartition("/")[2] for name in archive.namelist()] == list(files)
    for n, copy in enumerate(pack.entry["accessible"], 1):
        printed = page_texts(pack.folder / files[f"facilitator-paper-{n}.pdf"]["path"])[0]
        assert f"Solution {n}" in printed
        assert f"Answer, version {n}" in printed
        assert (copy["version"], page_texts(pack.folder / copy["path"])[0]) == (n, f"Solution {n}")
    assert len(pack.entry["accessible"]) == 3
    assert "Solution 1" in pack.text("rulings")
    # Start here, the guide, the roles, and the hints and two-page answer of version 2.
    assert (pack.entry["versions"], pack.entry["sheets_to_print"]) == (3, 6)
    for words in ("6 sheets", "from 1 to 3 at random", "facilitator-paper-N.pdf", "no need to print"):
        assert words in pack.text("start-here")


def test_tables_take_the_versions_in_turn(game):
    tables = ", ".join(["{players: 6}"] * 4)
    game.write("day.yaml", f"name: Day\ndate: May\ngame: night-watch\ntables: [{tables}]")
    result = game.run("event", "day.yaml", "--jobs", "1")
    assert result.exit_code == 0, result.output
    folder = game.root / "build/events/day"
    pages = page_texts(folder / "facilitator-paper.pdf")
    answers = [page for page in pages if "Solution" in page]
    for table, (page, version) in enumerate(zip(answers, (1, 2, 3, 1), strict=True), 1):
        assert f"Solution {version}" in page
        assert f"Table {table}" in page
    assert "at random" not in " ".join(pages)
    listed = page_texts(folder / "event-list.pdf")[0]
    assert f"{len(pages)} sheets of paper" in listed
    assert "no need to print: facilitator-reference.pdf" in listed


def test_the_site_counts_what_one_table_prints(game):
    assert game.run("site", "--jobs", "1").exit_code == 0
    page = game.read("build/site/night-watch/night-watch.html")
    page += game.read("build/site/night-watch/screen/night-watch.html")
    for words in ("6 sheets", "2 sheets of paper, if you draw 2", "Read on screen", "Answer, version 3"):
        assert words in page


def test_each_version_can_be_previewed_and_exported(game):
    loaded = game.game("night-watch")
    renderer = Renderer(Workspace.open(game.root), Look.of(loaded))
    choice = choose(loaded, renderer, {"component": "answer-version-3"})
    assert "Solution 3" in renderer.component(choice.typeset.resolved, choice.component).body.html
    assert game.run("export", "night-watch", "--jobs", "1").exit_code == 0
    [deck] = game.root.glob("build/**/facilitator/hints-version-2.pdf")
    assert page_texts(deck)[0] == "Hint 2"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("versions: 3", "versions: 2", "has 2 versions, but `answer` has 3"),
        ("audience: facilitator, template: hint", "audience: table, template: hint", "is for the table"),
        ("versions: 3", "reference: true", "means nothing on a deck"),
        ("components:", "data: {version: {file: cards.yaml}}\ncomponents:", "its own `version`"),
    ],
)
def test_slips_are_refused(small, old, new, words):
    with_versions(small).replace(GAME, old, new)
    assert words in small.build_faults()[0]["message"]


def test_a_games_own_version_is_not_hidden(small):
    small.write("content/night-watch/v.yaml", "name: Second edition")
    small.write("templates/own.html", "{{ version.name }}")
    own = "  - {id: own, kind: sheet, audience: table, template: own.html, versions: 1}\n"
    small.write(GAME, small.read(GAME) + own + "data: {version: {file: v.yaml}}")
    assert small.html("night-watch")["own"] == "Second edition"
