"""What the report says, in the PDF, the Word file and the workbook."""

import datetime
import zipfile

import openpyxl
import pikepdf
import pytest
from office import converted
from returns import log
from support import page_texts

MARKUP = "=1+1 <b>x</b> **y** {{ z }} ${title} & _x0041_ :lock:"
FINDINGS = f"""\
client: O'Neil & Sons
summary: Nobody knew who tells the staff.
findings:
  - {{title: No torches, priority: low}}
  - title: Nobody owns the message
    priority: high
    recommendation: Name one person.
    actions: [{{action: "{MARKUP}", owner: "@Ann", due: 1/4/27}}]
feedback: [{{ratings: [4, 0], answers: [Keep a torch 👍]}}]
"""


@pytest.fixture(scope="module")
def report(shared_desk, blank):
    files = {
        "1.json": log("Table 1", (0, 1), ("met", "met")),
        "2.json": log("Table 2", (2, 1), ("not-met", "met-with-effort")),
        "3.pdf": (blank.drains, {"table": "Table 3", "name-1": "Zoë", "rating-1": 1, "decided-2": MARKUP}),
        "feedback.pdf": (blank.feedback, {"top-1": 3, "top-2": 0, "bottom-1": 2, "bottom-3": "x" * 300}),
        "findings.yaml": FINDINGS,
    }
    return shared_desk.report(files)


def test_the_summary_has_a_page_to_itself_and_counts_rightly(report):
    cover, summary, following, *_ = report.pages
    assert "Away day" in cover and "O'Neil & Sons" in cover
    assert "3 tables 4/5 ratings were Met" in summary
    assert "Nobody knew who tells the staff." in summary and "2 The exercise, and who took part" in following
    scale = ("Met", "Met with effort", "Partly met", "Not met", "Not rated")
    assert [row[:6] for row in report.rows("Tables at each grade", *scale)] == [
        ["Move the stock.", "1", "1", "–", "1", "–"],
        ["Tell the staff.", "1", "1", "–", "–", "1"],
    ]
    assert [row[1] for row in report.rows("Ref.", "Finding")] == ["Nobody owns the message", "No torches"]


def test_tables_stand_side_by_side_and_their_differences_are_listed(report):
    assert report.rows("Decision", "Table 1", "Table 2") == [
        ["(a) Dusk", "A · Sandbag the door", "C · Go home"],
        ["(b) Midnight", "B · Lift the stock", "B · Lift the stock"],
    ]
    assert report.rows("At the end") == [
        ["Stock", "1", "3"],
        ["Alarm", "Loud", "Loud"],
        ["Told", "Yes", "Yes"],
    ]
    assert report.rows("Decision", "Choice") == [
        ["Dusk\nRiver", "A · Sandbag the door", "1", "Table 1"],
        ["Dusk\nRiver", "C · Go home", "1", "Table 2"],
    ]
    assert [row[1:] for row in report.rows("Objective", "Rating")] == [
        ["Met", "1", "Table 1"],
        ["Met with effort", "1", "Table 3"],
        ["Not met", "1", "Table 2"],
    ]


def test_players_are_counted_whether_or_not_they_are_named(desk, blank):
    def seats(count):
        return [{"role": "Warden", "name": ""}, *[{"role": "", "name": ""}] * (count - 1)]

    form = {"table": "B", "name-3": "Jo King", "plan": "Flood plan 3", "sponsor-name": "Al Day"}
    logs = {"a.json": log("A", attendance=seats(6)), "b.json": log("B", (1, 0), attendance=seats(5))}
    report = desk.report(logs | {"b.pdf": (blank.report, form)})
    assert "2 tables 11 players" in report.pages[1]
    assert [row[2] for row in report.rows("Table", "Facilitator")] == [
        "6 players, not named",
        "Jo King\n4 players, not named",
    ]
    assert report.rows("Also on the form", "B") == [["Plan exercised", "Flood plan 3"], ["Sponsor", "Al Day"]]


def test_the_summary_gives_the_actions_that_are_due_soonest_first(desk):
    actions = [{"action": "Act.", "owner": "", "due": due} for due in ("Soon", "2027-05-01", "2027-04-30")]
    rows = desk.report({"a.json": log("A", actions=actions)}).rows("Ref.", "Action")
    assert [row[0] for row in rows] == ["3", "2", "1", "1", "2", "3"]


def test_it_says_what_the_story_was(desk):
    story = "[river, drains], summaries: {river: The *Wend* bursts its banks., drains: zqother}"
    desk.workspace.replace("content/flood/game.yaml", "[river, drains]", story)
    text = desk.report({"a.json": log("A")}).pdf_text
    assert "River: The Wend bursts its banks." in text and "zqother" not in text


def test_feedback_counts_both_halves_and_what_was_typed_up(report):
    assert [row[:5] for row in report.rows("How far do you agree?")] == [
        ["It was clear.", "2", "1", "–", "–"],
        ["It was worth it.", "–", "–", "–", "1"],
    ]
    assert "Keep a torch 👍" in report.word_text and "Keep a torch [thumbs up sign]" in report.pdf_text


def test_the_pdf_has_every_word_of_the_word_file(report):
    words = {word for word in report.word_text.split() if len(word) < 25} - {"👍"}
    assert words - set(report.pdf_text.split()) == set()


def test_it_has_the_games_marking_scale_and_frameworks(report):
    assert all("Confidential" in page for page in report.pages)
    assert report.word.sections[0].header.paragraphs[0].text == report.sheet["A2"].value == "Confidential"
    for text in (report.pdf_text, report.word_text):
        assert "It did it, but late" in text and "A night of rising water at a warehouse." in text
        assert "ID.IM-02" in text and "DORA" not in text and "Simulated" not in text


def test_peoples_words_stay_text(report):
    assert report.rows("When", "Table 3") == [["Midnight", MARKUP]]
    assert MARKUP in report.pdf_text
    assert [cell.data_type for cell in report.sheet[5][1:4]] == ["s", "s", "s"]


def test_the_pdf_is_tagged_and_each_picture_is_described(report):
    with pikepdf.open(report.folder / "report.pdf") as pdf:
        tags = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/S" in each]
        assert {"/H1", "/H2", "/Table", "/TH", "/L"} <= {str(each.S) for each in tags}
        described = [str(each.Alt) for each in tags if each.S == "/Figure"]
        assert str(pdf.Root.Lang) == "en-GB" and str(pdf.docinfo.Title) == "After-action report · Away day"
    assert described.count("Logo") == 1
    assert any("Stock. Table 1: 2, 1, 1; Table 2: 2, 3, 3." in each for each in described)
    assert sorted(described) == sorted(report.word.element.xpath("//wp:docPr/@descr"))


def test_the_word_file_has_real_headings_in_the_games_colour_and_language(report):
    word = report.word
    assert [each.text for each in word.paragraphs if each.style.name == "Heading 1"][::3] == [
        "Summary",
        "How each table decided",
        "Findings",
        "The records behind this report",
    ]
    assert str(word.styles["Heading 1"].font.color.rgb) == "0B3D5C"
    assert word.styles.element.xpath("//w:rPrDefault//w:lang/@w:val") == ["en-GB"]
    assert len(word.element.xpath("//w:tblHeader")) == len(word.tables) - 1  # the key figures have no heading


def test_libreoffice_opens_both_office_files(report, tmp_path):
    _, summary, following, *_ = page_texts(converted(report.folder / "report.docx", "pdf", tmp_path))
    assert "1 Summary" in summary and "Buy Table 2 a torch." in summary and "2 The exercise" in following
    sheet = openpyxl.load_workbook(converted(report.folder / "actions.xlsx", "xlsx", tmp_path)).active
    rows = [row[:7] for row in sheet.iter_rows(min_row=5, values_only=True)]
    assert rows[0] == (1, MARKUP, "@Ann", "1/4/27", "Finding 2", "High", "To do")
    assert rows[2] == (
        3,
        "Buy Table 2 a torch.",
        "Bo",
        datetime.datetime(2027, 4, 1),
        "Table 2",
        None,
        "To do",
    )
    assert sheet["B5"].data_type == "s"


def everything_in(folder):
    with pikepdf.open(folder / "report.pdf") as pdf:
        yield " ".join([*page_texts(folder / "report.pdf"), *map(repr, pdf.objects)])
    for name in ("report.docx", "actions.xlsx"):
        with zipfile.ZipFile(folder / name) as archive:
            parts = (each for each in archive.namelist() if each.endswith(".xml"))
            yield " ".join(archive.read(each).decode() for each in parts)


def test_no_planted_word_gets_into_any_of_the_three_files(report):
    for text in everything_in(report.folder):
        assert "torch" in text and "zq" not in text and "Advised" not in text


def test_the_secrets_are_there_on_request_and_every_page_says_so(desk):
    report = desk.report({"1.json": log("Table 1")}, "--spoilers")
    for text in (report.pdf_text, report.word_text):
        secrets = ("zqending", "zqtrack", "zqcase", "zqnote", "zqlastnote", "Advised against", "1 of 2")
        assert [each for each in secrets if each not in text] == []
    assert all("Spoilers" in page for page in report.pages)


def test_a_form_that_prints_a_secret_needs_spoilers(desk):
    game = "content/flood/game.yaml"
    desk.workspace.replace(game, "report.yaml, audience: table", "report.yaml, audience: facilitator")
    desk.workspace.replace(game, "axes:", "data: {key: {file: key.yaml, audiences: [facilitator]}}\naxes:")
    desk.workspace.write("content/flood/key.yaml", "truth: zqtruth")
    desk.workspace.replace("content/flood/report.yaml", "a *warehouse*", "${key.truth}")
    result = desk.run({"1.json": log("Table 1")})
    assert result.exit_code == 2 and "--spoilers" in result.output and "zqtruth" not in result.output
