"""Slides, forms, tagged copies, single cards and stamps. One small game serves all the tests."""

import io
import re
import shutil
import zipfile

import pikepdf
import pypdfium2
import pytest
from geometry import find_words, page_sizes
from pikepdf.form import Form
from support import Scratch, page_texts

from tablepack.authoring.preview.pickers import choose
from tablepack.authoring.preview.proof import make_proof
from tablepack.authoring.preview.typesetter import Typesetter
from tablepack.cache.jobs import JobRunner
from tablepack.cache.store import Cache
from tablepack.render.renderer import Look, Renderer
from tablepack.workspace import Workspace

SOURCES = {
    "game.yaml": """\
format: 1
title: Flood
accessible: true
data: {story: {file: story.yaml}, events: {file: injects.yaml}}
components:
  - {id: timeline, layout: inject-timeline, source: injects.yaml, audience: facilitator}
  - {id: roles, layout: cards, source: roles.yaml, audience: table, singly: true}
  - {id: slides, layout: slides, source: slides.yaml, audience: table}
  - {id: after-action-report, layout: after-action-report, source: report.yaml, audience: table}
  - {id: feedback-form, layout: feedback-form, source: feedback.yaml, audience: table}
""",
    "story.yaml": "objectives: [{text: Move the stock., moment: rain}, {text: Tell staff., moment: 2}]",
    "injects.yaml": """\
injects:
  - {id: rain, minute: 0, title: Rain, text: The river is rising., ask: "Who goes?", note: It bursts.}
  - {id: mud, minute: 5, title: Mud, text: The cellar is full.}
""",
    "roles.yaml": """\
cards:
  - {title: Warden, text: Holds the keys., back: Role, copies: 2}
  - {title: Clerk, text: Hid the letter., back: Role}
""",
    "slides.yaml": """\
slides:
  - {title: Aims, points: {from: story.objectives}}
  - {each: events.injects, label: Card, title: {from: item.title}, text: {from: item.text},
     ask: {from: item.ask}}
""",
    "report.yaml": """\
roles: [Warden, Clerk]
objectives: {from: story.objectives}
moments: {from: events.injects, label: Card}
""",
    "feedback.yaml": "ratings: [It was useful.]\nquestions: [Why]",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    workspace = Scratch(tmp_path_factory.mktemp("screen"))
    for name, text in SOURCES.items():
        workspace.write(f"content/flood/{name}", text)
    return workspace.build()


@pytest.fixture
def pack(built):
    return built.pack("flood")


@pytest.fixture
def copy(built, tmp_path):
    return Scratch(shutil.copytree(built.folder.parent, tmp_path / "copy"))


def test_screen_files_are_in_the_zip_and_in_no_print_job(built, pack):
    names = ["slides", "after-action-report", "feedback-form"]
    assert pack.entry["screen"] == [
        {"path": f"flood/flood-a4/table-{name}.pdf", "audience": "table", "component": name} for name in names
    ]
    with zipfile.ZipFile(built.folder / pack.entry["zip"]) as archive:
        for name in names:
            on_letter = built.pack("flood", "letter").path(name).read_bytes()
            assert archive.read(f"flood-a4/table-{name}.pdf") == on_letter
            assert f"table-{name}.pdf" in pack.text("start-here")
    assert pack.entry["sheets_to_print"] == 3


def test_slides_borrow_what_the_table_may_see(pack):
    assert page_sizes(pack.path("slides")) == [(338.7, 190.5)] * 3
    assert pack.page_texts("slides") == [
        "Aims 1 Move the stock. 2 Tell staff. Flood 1",
        "Card 1 of 2 Rain The river is rising. Who goes? Flood 2",
        "Card 2 of 2 Mud The cellar is full. Flood 3",
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        ("slides.yaml", "item.text", "item.note", "spoiler"),
        ("slides.yaml", "item.text", "item.txet", "unresolved-reference"),
        ("slides.yaml", "title: Aims", "title: Aims, text: " + "word " * 400, "overflow"),
        ("story.yaml", "moment: rain", "moment: snow", "untested-objective"),
        ("story.yaml", "moment: 2", "moment: 3", "untested-objective"),
        ("story.yaml", ", moment: 2", "", "untested-objective"),
        ("game.yaml", "id: feedback-form", "id: card", "bad-component"),
    ],
    ids=["secret", "misspelt", "long", "no-such-id", "no-such-number", "no-moment", "name-clash"],
)
def test_slips_are_refused(copy, name, old, new, code):
    copy.replace(f"content/flood/{name}", old, new)
    assert {fault["code"] for fault in copy.build_faults()} == {code}


def test_small_type_on_a_slide_is_refused(copy):
    copy.write("templates/kit/slides.html", '<p style="font-size: 17pt">Small print</p>')
    assert "is in 17 pt, and needs 18" in copy.build_faults()[0]["message"]


def test_slides_are_previewed_at_their_own_size(copy):
    game = copy.game("flood")
    choice = choose(game, Renderer(Workspace.open(copy.root), Look.of(game)), {"component": "slides"})
    runner = JobRunner(Cache(copy.root / "build/.cache"), jobs=1)
    pages = make_proof(choice, *Typesetter(runner).attempt(choice), runner).pages
    assert [width / height for width, height in (p.picture.pixels for p in pages)] == [
        pytest.approx(16 / 9)
    ] * 3


def test_the_report_can_be_filled_in_saved_and_read_back(pack):
    typed = {"date": "5 May", "name-2": "Zoë Müller", "decided-1": "Left.\nAt once.", "owner-5": "Ana"}
    with pikepdf.open(pack.path("after-action-report")) as pdf:
        form = Form(pdf)
        for name, words in typed.items():
            form[name].value = words
        form["rating-2"].options[2].select()
        pdf.save(saved := io.BytesIO())
    with pikepdf.open(saved) as pdf:
        form = Form(pdf)
        assert {name: form[name].value for name in typed} == typed
        rating = form["rating-2"]
        assert rating.obj.Opt[int(str(rating.value)[1:])] == "Partly met"
        assert form["rating-1"].value == "/Off"
        names = [str(field.T) for field in pdf.Root.AcroForm.Fields]
        assert len(names) == len(set(names))
    with pypdfium2.PdfDocument(saved.getvalue()) as viewer:
        viewer.init_forms()
        drawn, bare = (viewer[0].render(may_draw_forms=on).to_pil().convert("L") for on in (True, False))
        assert sum(drawn.histogram()[:100]) > sum(bare.histogram()[:100]) + 20


def test_the_report_ties_objectives_to_play_and_spoils_nothing(pack):
    text = pack.text("after-action-report")
    for words in ("Move the stock. Card 1", "Tell staff. Card 2", "ID.IM-02", "does not show compliance"):
        assert words in text
    assert not re.search("Rain|river|bursts", text)
    assert pack.path("after-action-report").stat().st_size < 100_000


def test_everything_printed_has_a_tagged_copy_with_a_title_of_its_own(pack):
    titles = {}
    for file in pack.entry["accessible"]:
        with pikepdf.open(pack.folder / file["path"]) as pdf:
            titles[file["path"].rpartition("/")[2]] = pdf.open_metadata()["dc:title"]
            assert len(pdf.Root.StructTreeRoot.ParentTree.Nums) >= 2 * len(pdf.pages)
    assert titles == {
        "facilitator-start-here-a4.pdf": "Flood · Start here · Facilitator",
        "facilitator-timeline.pdf": "Flood · Timeline · Facilitator",
        "table-roles.pdf": "Flood · Roles · Table",
    }
    assert len(page_texts(pack.folder / pack.entry["accessible"][-1]["path"])) == 3


def test_a_single_card_is_trimmed_tagged_and_holds_no_other(pack):
    warden, clerk = (pack.folder / file["path"] for file in pack.entry["singles"])
    assert (warden.name, clerk.name) == ("table-roles-1-warden.pdf", "table-roles-2-clerk.pdf")
    assert page_sizes(clerk) == [(63, 88)]
    assert page_texts(clerk) == ["Clerk Hid the letter. Flood · Roles"]
    with pikepdf.open(clerk) as pdf:
        records = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        assert sum(each.get("/Type") == "/Page" for each in records) == 1
        tags = [each for each in records if "/Pg" in each]
        assert {tag.Pg.objgen for tag in tags} == {pdf.pages[0].obj.objgen}
        assert {str(tag.S) for tag in tags if str(tag.S).startswith("/H")} == {"/H1"}


def test_start_here_has_a_code_for_each_piece_whatever_the_printing(built, copy):
    def printed(pack):
        page = pack.text("start-here")
        return re.search(rf"{pack.entry['edition']} Code (\w{{4}}) (\w{{4}}) ", page).groups()

    before = printed(built.pack("flood"))
    assert printed(built.pack("flood", "letter")) == before
    assert printed(copy.build("--paper=a4", "--sides=fronts").pack("flood")) == before
    copy.replace("content/flood/roles.yaml", "the letter", "the map")
    edited = copy.build("--paper=a4").pack("flood")
    assert [old == new for old, new in zip(before, printed(edited), strict=True)] == [True, False]
    assert edited.entry["edition"] != built.pack("flood").entry["edition"]


def test_the_tagged_start_here_shows_and_speaks_the_same_codes(pack):
    codes = re.search(r"pack code \w{6} Code (\w{4}) (\w{4})", pack.text("start-here"))
    path = pack.folder / pack.entry["accessible"][0]["path"]
    assert codes[0] in page_texts(path)[0]
    with pikepdf.open(path) as pdf:
        spoken = [str(tag.ActualText) for tag in pdf.Root.StructTreeRoot.K[0].K if "/ActualText" in tag]
    assert spoken == [
        f"pack code {pack.entry['edition']}",
        "Code",
        f"Timeline: {codes[1]}",
        f"Roles: {codes[2]}",
    ]


def test_start_here_is_typeset_once_for_both_papers(built):
    a4, letter = (built.pack("flood", paper) for paper in ("a4", "letter"))
    assert "A4 · pack code" in a4.text("start-here")
    assert "US Letter · pack code" in letter.text("start-here")
    tagged = [(built.folder / pack.entry["accessible"][0]["path"]).read_bytes() for pack in (a4, letter)]
    assert tagged[0] == tagged[1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_warning_and_stamps_survive_deep_margins(built, paper):
    pack = built.pack("flood", paper)
    width, height = page_sizes(pack.path("timeline"))[0]
    stamp = {name: re.search(r"p\. \d+ · (\w{6})", pack.text(name))[1] for name in ("timeline", "roles")}
    for name, words in [("timeline", "FACILITATOR ONLY"), *stamp.items()]:
        page = pack.component(name)["pages"][0]
        found = [word for word in find_words(pack.path(name), words) if word.page == page]
        assert any(13.5 < word.y < height - 13.5 and 7.2 < word.x < width - 7.2 for word in found), words


def test_buttons_that_look_alike_share_one_drawing_for_on_and_one_for_off(pack):
    with pikepdf.open(pack.path("after-action-report")) as pdf:
        buttons = [field for page in pdf.pages for field in page.get("/Annots", []) if "/AP" in field]
        assert len(buttons) == 8
        assert len({drawing.objgen for button in buttons for drawing in button.AP.N.values()}) == 2
        assert {button.AP.N.Off.read_bytes() for button in buttons} == {b""}
