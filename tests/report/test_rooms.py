"""One table or twenty, in any language, and after the game has changed."""

import random

from returns import log, step

from tablepack.publish.report.sections.side_by_side import rows_of

GRADES = ["met", "met-with-effort", "partly-met", "not-met"]


def test_twenty_tables_keep_the_summary_to_one_page_and_lose_no_action(desk):
    dice = random.Random(1)
    files = {
        f"{n}.json": log(
            f"Table {n}", dice.choices(range(3), k=2), dice.choices(GRADES, k=2), gaps="Wet. " * 40
        )
        for n in range(1, 21)
    }
    report = desk.report(files, "--paper", "letter")
    assert "20 tables" in report.pages[1] and "more." in report.pages[1]
    assert report.pages[2].replace("Confidential", "").split()[:3] == ["2", "The", "exercise,"]
    assert [row[0] for row in report.rows("Table", "Objective 1")] == [f"Table {n}" for n in range(1, 21)]
    assert len(report.rows("Decision", "Table 17", "Table 18", "Table 19", "Table 20")) == 2
    assert report.sheet.max_row == 24 and report.sheet["B24"].value == "Buy Table 20 a torch."


def test_one_table_with_nothing_written_down_gets_no_finding_and_the_same_bytes_twice(desk):
    files = {"1.json": log("", ratings=("", ""), strengths="", gaps="", actions=[])}
    report = desk.report(files)
    assert "No findings were recorded." in report.pdf_text and "No actions were recorded." in report.word_text
    assert "disagreed" not in report.pdf_text and "Not rated" in report.pages[1]
    first = {path.name: path.read_bytes() for path in report.folder.iterdir()}
    (report.folder / "report.docx").write_bytes(b"The consultant's edits")
    desk.report(files)
    again = {path.name: path.read_bytes() for path in report.folder.iterdir()}
    assert again == first | {"report-edited-1.docx": b"The consultant's edits"}


def test_lines_that_branch_or_were_edited_share_only_the_decisions_that_are_the_same(desk):
    def played(table, *titles):
        line = [step(title, (0, 0, 0, 0), 0, step=f"timeline#{title[0]}") for title in titles]
        return log(table, line=[*line, step("End", (0, 0, 0, 0))])

    files = {
        "a.json": played("A", "Dusk", "Pump", "Pump", "Zero"),
        "b.json": played("B", "Dusk", "Boat", "Zone"),
    }
    rows = rows_of(desk.read(files).tables)
    assert [(row.first.title, "".join(row.by_table)) for row in rows] == [
        ("Dusk", "AB"),
        ("Pump", "A"),
        ("Pump", "A"),
        ("Zero", "A"),
        ("Boat", "B"),
        ("Zone", "B"),
    ]


def test_a_log_outlasts_its_story_and_the_report_is_in_the_language_that_was_played(desk):
    desk.workspace.replace("content/flood/game.yaml", "[river, drains]", "[drains, tide]")
    desk.workspace.replace("content/flood/game.yaml", "format: 1", "format: 1\nlanguage: de")
    german, other = (log(name, game=log("")["game"] | {"language": "de"}) for name in "AB")
    other["game"]["pack_code"] = "000000"
    report = desk.report({"a.json": german, "b.json": other})
    assert "Zusammenfassung" in report.pages[1] and "Sandbag the door" in report.pdf_text
    assert "verschiedene Druckfassungen" in report.word_text and report.sheet.title == "Maßnahmen"
    assert report.word.styles.element.xpath("//w:rPrDefault//w:lang/@w:val") == ["de"]
    result = desk.run({"a.json": german, "c.json": log("C")})
    assert result.exit_code == 2 and "de and en-GB" in result.output and "--language" in result.output


def test_what_cannot_be_printed_is_refused_at_its_file_and_nothing_is_written(desk):
    for files, words in [
        ({"a.json": log("A", gaps="李")}, ["missing-glyph", "in/a.json"]),
        ({"own.yaml": f"client: X\nsummary: {'Too long. ' * 700}"}, ["page-budget", "in/own.yaml:2"]),
        ({"own.yaml": "feedback:\n  - ratings: [1, 2, 3]"}, ["the form has 2 statements", "in/own.yaml:2"]),
    ]:
        result = desk.run({"a.json": log("A")} | files)
        assert result.exit_code == 1 and all(each in result.output for each in words), result.output
    assert not (desk.workspace.root / "build/report").exists()


def test_rounds_whose_decisions_are_all_secret_still_show_how_the_tracks_moved(desk):
    played = log("A")
    played["tracks"][1]["place"] = "heading"
    played["line"] = [
        step("zqpull", (2, 0, 0, 0), 0, secret=True),
        step("zqverify", (3, 0, 1, 0), secret=True, entered={"zqtrack": 1}),
        step("zqnext", (3, 1, 1, 0), secret=True),
        step("Midnight", (1, 1, 1, 0), 2),
        step("zqending", (0, 1, 1, 0)),
    ]
    report = desk.report({"a.json": played})
    assert report.rows("Decision") == [
        ["(a) Quiet", "Stock: 3, Told: Yes"],
        ["(b) Midnight\nLoud", "C · Go home"],
    ]
    assert "Stock. A: 2, 3, 0." in report.word.element.xpath("//wp:docPr/@descr")[-1]
    assert "zq" not in report.word_text
