import csv

import pikepdf
import pytest
from PIL import Image, ImageChops
from support import MM, Scratch, page_texts

from tablepack.publish.export.faces import PictureJob

GAME = """\
format: 1
title: Relay
axes:
  story: {values: [Big flood, big-flood]}
components:
  - {id: roles, kind: deck, audience: table, source: roles.yaml}
  - {id: answers, kind: deck, audience: facilitator, source: answers.yaml}
"""
ROLES = """\
cards:
  - {title: Guard, text: First, back: Relay}
  - {title: guard, text: Second, back: Relay, copies: 3}
  - {title: ../Guard, text: Third}
"""
FULL_CARD = """\
{% block front %}
<div style="position: absolute; top: -4mm; right: -4mm; bottom: -4mm; left: -4mm; background: #ff0"></div>
<div style="position: absolute; top: 3mm; right: 3mm; bottom: 3mm; left: 3mm; background: #000"></div>
{% endblock %}
"""
"""Yellow to the edge of the bleed, and black wherever a build allows text."""


def relay(root):
    workspace = Scratch(root)
    workspace.write("content/relay/game.yaml", GAME)
    workspace.write("content/relay/roles.yaml", ROLES)
    workspace.write("content/relay/answers.yaml", "cards: [{id: butler, title: Butler, text: He did it}]")
    return workspace


def export(workspace, *arguments):
    result = workspace.run("export", "relay", "--jobs", "1", *arguments)
    assert result.exit_code == 0, result.output
    return workspace.root / "build/export/relay"


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    return export(relay(tmp_path_factory.mktemp("export")))


def test_names_never_collide_and_say_nothing_of_a_card(exported):
    assert sorted(path.name for path in exported.iterdir()) == ["relay-big-flood", "relay-big-flood-2"]
    assert set(contents(exported / "relay-big-flood")) == {
        "facilitator/answers.pdf",
        "facilitator/answers/answers-front-01.png",
        "facilitator/quantities.csv",
        "table/roles.pdf",
        "table/roles/roles-back-01.png",
        *(f"table/roles/roles-front-0{number}.png" for number in (1, 2, 3)),
        "table/quantities.csv",
    }


def test_quantities_pair_each_front_with_its_back(exported):
    rows = csv.DictReader((exported / "relay-big-flood/table/quantities.csv").read_text().splitlines())
    assert [(row["front"], row["back"], row["quantity"]) for row in rows] == [
        ("roles/roles-front-01.png", "roles/roles-back-01.png", "1"),
        ("roles/roles-front-02.png", "roles/roles-back-01.png", "3"),
        ("roles/roles-front-03.png", "", "1"),
    ]


def test_the_pdf_has_every_card_with_its_back_next(exported):
    pages = page_texts(exported / "relay-big-flood/table/roles.pdf")
    assert [page.split()[1] for page in pages[::2]] == ["First", "Second", "Second", "Second", "Third"]
    assert pages[1::2] == ["Relay"] * 4 + [""]


def test_every_page_has_a_trim_box_and_an_eighth_of_an_inch_of_bleed(exported):
    with pikepdf.open(exported / "relay-big-flood/table/roles.pdf") as pdf:
        for page in pdf.pages:
            trim, bleed = ([float(n) * MM for n in box] for box in (page.TrimBox, page.BleedBox))
            assert trim == pytest.approx([3.175, 3.175, 66.175, 91.175], abs=0.01)
            assert bleed == pytest.approx([0, 0, 69.35, 94.35], abs=0.01)


@pytest.mark.parametrize(
    ("size", "pixels", "clear"),
    [
        ("poker", (825, 1125), 75),
        ("bridge", (750, 1125), 75),
        ("tarot", (900, 1500), 75),
        ({"width": 88, "height": 63}, (1125, 825), 75),
        ({"width": 10, "height": 50.8}, (193, 675), 73),
    ],
)
def test_pictures_bleed_to_the_edge_and_keep_text_in_the_safe_zone(tmp_path, size, pixels, clear):
    workspace = relay(tmp_path)
    workspace.write("templates/full.html", FULL_CARD)
    workspace.edit(
        "content/relay/game.yaml", lambda game: game["components"][0].update(size=size, template="full.html")
    )
    with Image.open(export(workspace) / "relay-big-flood/table/roles/roles-front-01.png") as picture:
        assert picture.size == pixels
        assert [round(dots) for dots in picture.info["dpi"]] == [300, 300]
        red, _, blue = picture.split()
    assert blue.getextrema()[1] < 128, "white paper shows"
    left, top, right, bottom = ImageChops.invert(red).getbbox()
    margins = (left, top, pixels[0] - right, pixels[1] - bottom)
    # Bleed and safe zone come to 75 px. A custom size keeps the build's own 3 mm, which makes 73.
    assert min(margins) == pytest.approx(clear, abs=1)


def test_a_deck_that_variants_share_is_drawn_once(tmp_path, monkeypatch):
    drawn, run = [], PictureJob.run
    monkeypatch.setattr(PictureJob, "run", lambda job: drawn.append(job) or run(job))
    assert len(list(export(relay(tmp_path)).rglob("*.png"))) == 10
    assert len(drawn) == 5


def test_a_changed_secret_leaves_the_tables_files_alone(tmp_path, exported):
    workspace = relay(tmp_path)
    workspace.replace("content/relay/answers.yaml", "Butler", "Cook")
    before, after = (folder / "relay-big-flood" for folder in (exported, export(workspace)))
    assert contents(before / "table") == contents(after / "table")
    assert contents(before / "facilitator") != contents(after / "facilitator")


def test_only_replaces_its_own_variant(tmp_path):
    workspace = relay(tmp_path)
    export(workspace)
    workspace.replace("content/relay/roles.yaml", "  - {title: ../Guard, text: Third}\n", "")
    folder = export(workspace, "--only", "story=big-flood")
    assert [path.parts[-4] for path in folder.rglob("roles-front-03.png")] == ["relay-big-flood"]


def test_a_game_without_decks_says_so(small):
    small.edit("content/night-watch/game.yaml", lambda game: game["components"].pop(0))
    result = small.run("export", "night-watch")
    assert result.exit_code == 2
    assert "has no decks" in result.output


def test_an_events_order_is_totalled_with_each_distinct_deck_once(tmp_path):
    workspace = relay(tmp_path)
    workspace.replace("content/relay/game.yaml", "source: answers.yaml", "source: answers.yaml, versions: 2")
    tables = "[{players: 4}, {players: 4, variant: {story: big-flood}}, {players: 4}]"
    workspace.write("day.yaml", f"name: Day\ndate: Monday\ngame: relay\ntables: {tables}")
    result = workspace.run("export", "day.yaml", "--jobs", "1")
    assert "Exported 18 cards for 3 tables" in result.output
    files = contents(tmp_path / "build/events/day/print-shop")
    order, quantities = (
        list(csv.DictReader(files[name].decode().splitlines()))
        for name in ("order.csv", "table/quantities.csv")
    )
    assert [(row["file"], row["copies"], row["cards"], row["tables"]) for row in order] == [
        ("facilitator/answers-version-1.pdf", "2", "2", "1 3"),
        ("facilitator/answers-version-2.pdf", "1", "1", "2"),
        ("table/roles.pdf", "3", "15", "1 2 3"),
    ]
    assert {row["file"] for row in order} <= set(files)
    assert [row["quantity"] for row in quantities] == ["3", "9", "3"]
    assert workspace.run("export", "day.yaml", "--only", "story=big-flood").exit_code == 2
