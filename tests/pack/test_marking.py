"""A game's `marking` is on every page that it prints or shows."""

import pikepdf
import polib
import pypdfium2
import pytest
from geometry import find_words, page_sizes
from support import Scratch, page_texts

from tablepack.authoring.preview.pickers import choose
from tablepack.authoring.preview.proof import make_proof
from tablepack.authoring.preview.typesetter import Typesetter
from tablepack.cache.jobs import JobRunner
from tablepack.cache.store import Cache
from tablepack.render.renderer import Look, Renderer
from tablepack.workspace import Workspace

MARKING = "Confidential – O'Neil & Søn (draft)"
SOURCES = {
    "game.yaml": """\
format: 1
title: Flood
marking: Confidential – ${client} (draft)
accessible: true
players: [{min: 2, max: 4}]
components:
  - {id: guide, kind: sheet, source: guide.md, audience: facilitator}
  - {id: map, kind: sheet, source: guide.md, audience: table, orientation: landscape}
  - {id: roles, kind: deck, source: roles.yaml, audience: table, singly: true}
  - {id: coins, kind: deck, source: coins.yaml, audience: table, singly: true, size: {width: 30, height: 30}}
  - {id: slides, layout: slides, source: slides.yaml, audience: table}
  - {id: feedback-form, layout: feedback-form, source: feedback.yaml, audience: table}
""",
    "rules.yaml": "client: O'Neil & Søn",
    "guide.md": "# Guide\n\nRead this.",
    "roles.yaml": "cards: [{title: Warden, text: Keys., back: Role}, {title: Clerk, text: Ink., back: Role}]",
    "coins.yaml": "cards: [{title: One}]",
    "slides.yaml": "slides: [{title: Aims, text: Move.}, {title: Rain, text: Rising.}]",
    "feedback.yaml": "ratings: [It was useful.]\nquestions: [Why]",
}


@pytest.fixture
def flood(tmp_path):
    workspace = Scratch(tmp_path)
    for name, text in SOURCES.items():
        workspace.write(f"content/flood/{name}", text)
    return workspace


def assert_on_every_page(paths):
    pages = {(path.name, n): text for path in paths for n, text in enumerate(page_texts(path), 1)}
    assert len(pages) > 8
    assert [page for page, text in pages.items() if MARKING not in text] == []


def test_it_is_on_every_page_of_a_pack_and_spoken_once_first(flood):
    pack = flood.build("--paper", "a4").pack("flood")
    assert_on_every_page(pack.folder.rglob("*.pdf"))
    for file in (*pack.entry["screen"], *pack.entry["accessible"], *pack.entry["singles"]):
        with pikepdf.open(pack.folder / file["path"]) as pdf:
            spoken = [str(tag.get("/ActualText")) for tag in pdf.Root.StructTreeRoot.K[0].K]
            assert (spoken[0], spoken.count(MARKING)) == (MARKING, 1)
            for page in pdf.pages[1:]:
                assert b"/Artifact <</Type /Pagination" in page.Contents[-1].read_bytes()
    assert page_sizes(pack.path("slides")) == [(338.7, 190.5)] * 2

    coin = pack.folder / pack.entry["singles"][-1]["path"]
    with pikepdf.open(coin) as pdf:
        (left, _, right, _), trim = pdf.pages[0].MediaBox, pdf.pages[0].TrimBox
    with pypdfium2.PdfDocument(coin) as pdf:
        text = pdf[0].get_textpage()
        start, count = text.search(MARKING).get_next()
        first, last = text.get_charbox(start), text.get_charbox(start + count - 1)
    assert left < first[0] and last[2] < right and first[1] > trim[3]


def test_on_a_blank_back_it_lies_behind_no_card(flood):
    pack = flood.build("--paper", "letter").pack("flood", "letter")
    blank = pack.component("coins")["pages"][0] + 1
    assert page_texts(pack.path("coins"))[blank - 1] == MARKING
    width, height = page_sizes(pack.path("coins"))[0]
    [word] = [each for each in find_words(pack.path("coins"), "Confidential") if each.page == blank]
    assert min(word.x, word.y, width - word.x, height - word.y) < 9


def test_an_event_has_it_on_every_page_and_an_export_in_each_title(flood):
    flood.write("day.yaml", "name: Day\ndate: Today\ngame: flood\npeople: 8")
    assert flood.run("event", flood.root / "day.yaml", "--jobs", "1").exit_code == 0
    assert_on_every_page(flood.root.glob("build/events/**/*.pdf"))
    assert flood.run("export", "flood", "--jobs", "1").exit_code == 0
    with pikepdf.open(flood.root / "build/export/flood/flood/table/roles.pdf") as pdf:
        assert str(pdf.docinfo.Title).startswith(MARKING)


def test_it_is_translated(flood):
    assert flood.run("translate", "flood", "de").exit_code == 0
    words = polib.pofile(str(flood.root / "content/flood/locales/de.po"))
    words.find("Confidential – ${client} (draft)").msgstr = "Vertraulich – ${client}"
    words.save()
    pack = flood.build("--paper", "a4", "--language", "de").pack("flood")
    assert all("Vertraulich – O'Neil & Søn" in pack.text(name) for name in ("roles", "slides"))


@pytest.mark.parametrize(("marking", "code"), [("Very secret " * 11, "overflow"), ("機密", "missing-glyph")])
def test_one_that_cannot_be_printed_is_refused_at_its_line(flood, marking, code):
    flood.replace("content/flood/game.yaml", "Confidential – ${client} (draft)", marking)
    assert {(fault["code"], fault["line"]) for fault in flood.build_faults()} == {(code, 3)}


def test_the_preview_shows_it_on_slides(flood):
    game, runner = flood.game("flood"), JobRunner(Cache(flood.root / "build/.cache"), jobs=1)
    choice = choose(game, Renderer(Workspace.open(flood.root), Look.of(game)), {"component": "slides"})
    pages = make_proof(choice, *Typesetter(runner).attempt(choice), runner).pages
    assert [MARKING in page_texts(page.picture.pdf.run().blob)[0] for page in pages] == [True, True]
