"""Each kind of file is read whole, or refused by name."""

import json

import pikepdf
import pytest
import viewers
from returns import fill, log
from support import CHECKOUT

from tablepack.model.occasion import Occasion
from tablepack.publish.report.records import Action, Answer, Person, Played

ANSWERS = {
    "table": "Łódź",
    "name-2": "Zoë",
    "job-2": "CFO",
    "rating-2": 2,
    "decided-1": "We left.\nAt once.",
    "action-3": "Buy a pump",
    "due-3": "May",
    "plan": "Flood plan 3",
}


def through_poppler(form, typed, saved):
    fill(form, half := saved.with_name("half.pdf"), typed)
    viewers.save_in_poppler(half, saved)


@pytest.mark.parametrize("save", [viewers.type_in_pdfjs, viewers.type_in_pdfium, through_poppler])
def test_a_form_says_what_it_is_whichever_viewer_saved_it(desk, blank, tmp_path, save):
    viewers.need_viewers()
    save(blank.drains, ANSWERS, tmp_path / "saved.pdf")
    [table] = desk.read({"form.pdf": (tmp_path / "saved.pdf").read_bytes()}).tables
    assert table.played == Played("flood", {"story": "drains"}, ["Drains"], "en-GB")
    assert (table.occasion, table.people) == (Occasion(table="Łódź"), [Person("Clerk", "Zoë", "CFO")])
    assert [(r.statement, r.grade) for r in table.ratings] == [
        ("Move the stock.", None),
        ("Tell the staff.", 2),
    ]
    assert table.accounts == [Answer("Dusk", "We left.\nAt once."), Answer("Midnight", "")]
    assert table.actions == [Action("Buy a pump", due="May")]
    assert [each for each in table.details if each.text] == [Answer("Plan exercised", "Flood plan 3")]


def test_a_feedback_sheet_is_two_players_or_one(desk, blank):
    both = {"top-1": 3, "top-3": "Less talk", "bottom-2": 0}
    responses = desk.read(
        {"a.pdf": (blank.feedback, both), "b.pdf": (blank.feedback, {"bottom-1": 2})}
    ).responses
    assert [[each.grade for each in one.ratings] for one in responses] == [[0, None], [None, 3], [1, None]]
    assert responses[0].answers == [Answer("What will you change?", "Less talk")]


def test_the_first_format_of_a_log_and_of_a_forms_identity_still_open(desk, blank):
    desk.workspace.write("content/night-shift/game.yaml", "format: 1")
    [table] = desk.read({"log.json": (CHECKOUT / "tests/page/log-format-1.json").read_bytes()}).tables
    assert table.log.decisions and table.played.game == "night-shift"
    identity = (
        '{"format": 1, "game": {"id": "flood", "variant": {}, "labels": [], "language": "de"}, '
        '"after-action-report": {"roles": ["Wache"], "objectives": ["Ziel"], '
        '"moments": ["Abend"]}}'
    )
    with pikepdf.open(blank.report) as pdf:
        pdf.Root.AcroForm.Fields[-1].DV = identity
        pdf.save(first := desk.workspace.root / "first.pdf")
    [table] = desk.read({"form.pdf": (first, {"name-1": "Uwe", "rating-1": 0})}).tables
    assert (table.people, table.ratings[0].statement) == ([Person("Wache", "Uwe")], "Ziel")


def test_every_file_that_cannot_be_used_is_named_with_its_reason(desk, blank, tmp_path):
    viewers.need_viewers()
    viewers.type_in_pdfjs(blank.report, {"gaps": "None"}, tmp_path / "added-to.pdf")
    with pikepdf.open(blank.report) as pdf:
        pdf.save(tmp_path / "locked.pdf", encryption=pikepdf.Encryption(user="x", owner="y"))
        del pdf.Root.AcroForm.Fields[-1], pdf.pages[0].Annots[-1]
        pdf.save(tmp_path / "older.pdf")
        del pdf.Root.AcroForm
        for page in pdf.pages:
            page.Annots = pikepdf.Array()
        pdf.save(tmp_path / "flat.pdf")
    stray = log("B")
    stray["line"][0]["tracks"]["alarm"] = 7
    files = {
        "blank.pdf": (blank.report.read_bytes(), "no answers"),
        "cut.pdf": ((tmp_path / "added-to.pdf").read_bytes()[:-60], "cut short"),
        "locked.pdf": ((tmp_path / "locked.pdf").read_bytes(), "password"),
        "older.pdf": ((tmp_path / "older.pdf").read_bytes(), "built before forms said so"),
        "flat.pdf": ((tmp_path / "flat.pdf").read_bytes(), "no form fields"),
        "cut.json": (json.dumps(log("A"))[:300], "cut short"),
        "other.json": ("[1]", "not a play log"),
        "later.json": (log("C", format=2), "a later tablepack"),
        "edited.json": (log("D", gaps=3), "at `gaps`"),
        "stray.json": (stray, "the track `alarm`"),
        "time.json": (log("E", saved="2027-13-04T10:00:00+00:00"), "is no time"),
        "elsewhere.json": (
            log("F", game=log("F")["game"] | {"id": "fire"}),
            "`fire`, which is not in content/",
        ),
        "event.yaml": ("name: Day\ndate: Monday\ngame: flood\npeople: 4", "an event file"),
        "photo.jpg": (b"\xff\xd8", "not a play log (.json)"),
        "empty.pdf": (b"", "empty"),
    }
    refusals = desk.refusals(
        {name: content for name, (content, _) in files.items()} | {"good.json": log("G")}
    )
    assert set(refusals) == set(files)
    assert [name for name, (_, reason) in files.items() if reason not in refusals[name].message] == []


def test_files_of_two_games_are_not_one_report(desk):
    desk.workspace.write("content/fire/game.yaml", "format: 1")
    other = log("C", game=log("C")["game"] | {"id": "fire"})
    assert list(desk.refusals({"a.json": log("A"), "b.json": log("B"), "c.json": other})) == ["c.json"]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("findings:\n  - title: Slow\n    priority: urgent", "wrong-choice", 3),
        ("findings:\n  - text: No title", "missing-key", 2),
        ("actions:\n  - action: Fix it\n    ownr: Bo", "unknown-key", 3),
        ("feedback:\n  - ratings: [5, 1]", "bad-value", 2),
    ],
)
def test_a_slip_in_the_findings_is_reported_at_its_line(desk, text, code, line):
    fault = desk.refusals({"a.json": log("A"), "own.yaml": text})["own.yaml"]
    assert (fault.code, fault.position.line) == (code, line)


def test_files_as_windows_saves_them_read_the_same(desk):
    findings, clean = (
        "findings:\n  - title: Café\n    actions: [{action: No, due: 2027-04-01}]\n",
        log("Café"),
    )
    first = desk.read({"a.json": clean, "own.yaml": findings})
    text = json.dumps(clean, indent=2, ensure_ascii=False).replace("é", "e\u0301").replace("\n", "\r\n")
    second = desk.read({"a.json": text.encode("utf-8-sig"), "own.yaml": findings.encode("utf-16")})
    assert first == second
    assert first.findings.findings[0].actions == [Action("No", due="2027-04-01")]
