"""A spreadsheet gives the same cards however it was saved, with each cell as it is shown."""

import datetime
import io
import zipfile

import openpyxl
import pytest

from tablepack.sources.cell_formats import shown

CLEAN = 'title,value,text,copies\nCafé,007,"One, two; three",2\nZoë’s £,25%,"Two\nlines",\n'
CARDS = [
    {"title": "Café", "value": "007", "text": "One, two; three", "copies": 2},
    {"title": "Zoë’s £", "value": "25%", "text": "Two\nlines"},
]
SEMICOLONS = 'title;value;text;copies\nCafé;007;"One, two; three";2\nZoë’s £;25%;"Two\nlines";\n'
SAVED = {
    "clean": CLEAN.encode(),
    "semicolons": SEMICOLONS.encode(),
    "a sep line": f"sep=;\n{SEMICOLONS}".encode(),
    "Excel's UTF-8": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "Excel's Windows text": SEMICOLONS.replace("\n", "\r\n").encode("cp1252"),
    "Excel's Macintosh text": CLEAN.replace("\n", "\r").encode("mac-roman"),
    "Excel's Unicode text": SEMICOLONS.replace(";", "\t").replace("\t three", "; three").encode("utf-16"),
    "a title and empty rows": f"Our deck,,,\n,,,\n\n{CLEAN},,,\n\n".encode(),
    "case and spaces": CLEAN.replace("title,value,", " Title , VALUE,").replace("Café,", " Café , ").encode(),
}


def use(workspace, name, content, how="source"):
    workspace.write(f"content/night-watch/{name.partition('#')[0]}", content)
    entry = {"data": {"list": {"file": name}}}
    workspace.edit(
        "content/night-watch/game.yaml",
        lambda g: (g["components"][0] if how == "source" else g).update(
            {"source": name} if how == "source" else entry
        ),
    )


def cards(workspace):
    assert [fault for fault in workspace.check() if fault.severity == "error"] == []
    return workspace.game("night-watch").documents["roles.source"].data["cards"]


def faults(workspace):
    return [
        (f.code, str(f.position).removeprefix("content/night-watch/"))
        for f in workspace.check()
        if f.severity == "error"
    ]


def workbook(rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    book.active.title = "Cards"
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(output := io.BytesIO())
    return output.getvalue()


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_however_a_csv_was_saved(small, content):
    use(small, "deck.csv", content)
    use(small, "deck.csv", content, "data")
    assert cards(small) == small.game("night-watch").data["list"] == CARDS


def test_a_workbook(small):
    def formats(sheet):
        sheet["C4"].number_format, sheet["C6"].number_format = "000", "0%"
        sheet.parent.create_sheet("Empty")

    rows = [
        ["Our deck"],
        [],
        [None, "Title", "Value", "Text", "Copies"],
        [None, "Café", 7, "One, two; three", 2.0],
    ]
    use(small, "deck.xlsx", workbook([*rows, [], [None, "Zoë’s £", 0.25, "Two_x000D_\nlines"]], formats))
    assert cards(small) == CARDS


def test_merged_cells_only_and_a_named_sheet(small):
    def change(sheet):
        sheet.merge_cells("A2:A3")
        sheet.parent.create_sheet("Notes", 0).append(["To do"])

    content = workbook([["suit", "title", "only.seats"], ["Red", "A", "4, 5"], [None, "B"]], change)
    small.replace(
        "content/night-watch/game.yaml", "format: 1", "format: 1\naxes: {seats: {values: [4, 5, 6]}}"
    )
    use(small, "deck.xlsx", content)
    assert faults(small) == [("bad-spreadsheet", "deck.xlsx:1:1")]
    use(small, "deck.xlsx#cards", content)
    assert cards(small) == [
        {"suit": "Red", "title": "A", "only": {"seats": [4, 5]}},
        {"suit": "Red", "title": "B"},
    ]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (2.5, "0", "3"),
        (-2, "General", "-2"),
        (2, "+0;-0;0", "+2"),
        (-1234.5, "[$£-809]#,##0.00;[Red]\\(0\\)", "(1235)"),
        (1234.5, '_-"£"* #,##0.00_-', "£1,234.50"),
        (0.125, "0.0%", "12.5%"),
        (5, '0" min"', "5 min"),
        (datetime.datetime(2026, 3, 4, 14, 5), "dd/mm/yyyy hh:mm", "04/03/2026 14:05"),
        (datetime.datetime(2026, 3, 4), "ddd d mmmm", "Wed 4 March"),
        (datetime.time(14, 5), "h:mm AM/PM", "2:05 PM"),
        (datetime.timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
        (True, "General", "TRUE"),
    ],
)
def test_a_cell_reads_as_it_is_shown(value, code, text):
    assert shown(value, code) == text


@pytest.mark.parametrize(
    ("row", "code", "column"),
    [
        (["A", "#DIV/0!"], "bad-spreadsheet", "B"),
        (["A", "=1+1"], "bad-spreadsheet", "B"),
        (["A", 1, "stray"], "bad-spreadsheet", "C"),
        (["A", "many"], "bad-value", "B"),
        (["${nothing}", 1], "unresolved-reference", "A"),
    ],
)
def test_a_fault_names_its_sheet_row_and_column(small, row, code, column):
    use(small, "deck.xlsx", workbook([["title", "copies"], ["Fine", 1], row]))
    assert faults(small) == [(code, f"deck.xlsx, sheet “Cards”, row 3, column {column}")]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("title,txet\nA,b\nC,d\n", ("unknown-key", "deck.csv, row 1, column B")),
        ("```csv\ntitle\nA\n```\n", ("bad-spreadsheet", "deck.csv:1:1")),
        ("title,Title\nA,b\n", ("duplicate-key", "deck.csv, row 1, column B")),
        ('title,text\nA,"open\nB,c\n', ("bad-spreadsheet", "deck.csv, row 2, column A")),
        ("title\nПривет\n".encode("cp1251"), ("encoding", "deck.csv:2:1")),
    ],
)
def test_a_slip_in_a_csv_is_reported_once(small, content, fault):
    use(small, "deck.csv", content)
    assert faults(small) == [fault]


def test_a_workbook_is_held_to_the_limits_once_unzipped(small):
    with zipfile.ZipFile(
        output := io.BytesIO(workbook([["title"], ["A"]])), "a", zipfile.ZIP_DEFLATED
    ) as archive:
        archive.writestr("xl/padding.xml", " " * 11_000_000)
    use(small, "deck.xlsx", output.getvalue())
    assert [code for code, _ in faults(small)] == ["limit"]
    use(small, "deck.xlsx", b"not a workbook")
    assert [code for code, _ in faults(small)] == ["bad-spreadsheet"]


@pytest.mark.parametrize(
    ("place", "row", "reason"),
    [(1, ["", "points"], "units"), (3, ["Total", 7], "a total"), (2, ["Draft", 9], "hidden")],
)
def test_a_row_that_is_no_record_is_left_out_with_a_warning(small, place, row, reason):
    rows = [["title", "value"], ["Total", 3], ["Two", 4]]
    rows.insert(place, row)
    workbook = openpyxl.Workbook()
    for each in rows:
        workbook.active.append(each)
    workbook.active.row_dimensions[place + 1].hidden = reason == "hidden"
    workbook.save(saved := io.BytesIO())
    use(small, "deck.xlsx", saved.getvalue())
    assert [card["title"] for card in cards(small)] == ["Total", "Two"]
    [warning] = [each for each in small.check() if each.code == "bad-spreadsheet"]
    assert reason in warning.message and warning.position.line == place + 1
