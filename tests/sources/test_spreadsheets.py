"""A spreadsheet gives the cards that a person sees in it, or an error that names the cell."""

import datetime
import io
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Font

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
    "a comma in the title": f"Our deck, second draft;;;\n{SEMICOLONS}".encode(),
    "a typed title with a comma": f"Our deck, second draft\n{SEMICOLONS}".encode(),
    "a title that is also a field": f"Cards\n{CLEAN}".encode(),
    "a title and a note": f"Our deck\nAsk Sam first\n\n{CLEAN}".encode(),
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


def at(cell, file="deck.csv"):
    return "bad-spreadsheet", f"{file}, row {cell}"


def rewritten(content, old, new):
    """Change a workbook's XML, for what openpyxl cannot write."""
    with (
        zipfile.ZipFile(io.BytesIO(content)) as before,
        zipfile.ZipFile(output := io.BytesIO(), "w") as after,
    ):
        assert any(old in before.read(name) for name in before.namelist())
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return output.getvalue()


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
        ("title;text, long\nA;b, c\n", ("bad-spreadsheet", "deck.csv:1:1")),
        ("Alarm,Ring it\nBackup,Undo\ntitle,text\nVirus,Spread\n", at("1, column A")),
        ("Alarm,Ring it\n\ntitle,text\nVirus,Spread\n", at("1, column A")),
        ("Alarm,\nBackup,\ntitle,text\nVirus,Spread\n", at("1, column A")),
        ("Alarm\ntitle\nVirus\n", at("1, column A")),
        ("title\nHello, world\nBye\n", at("2, column B")),
        ("title,text\nA,b\nTitle,Text\nC,d\n", at("3, column A")),
        ("title,text,copies\nA,b,2\nC,d,3\nTotal cards,,5\n", at("4, column A")),
        ("title,text,copies\nA,b,2\nC,d,3\nRazem,,5\nAsk Sam,,\n", at("4, column A")),
        ("title,value\n,points\nA,2\nB,3\n", at("2, column B")),
        ("title,value\n(name),(points)\nA,2\nB,3\n", at("2, column A")),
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
    ("content", "titles"),
    [
        ("title,value,suit\nJoker,,\n2,2,Hearts\n3,3,Hearts\n", ["Joker", "2", "3"]),
        ("title,value\nOne,1\nTwo,2\nThree,3\n", ["One", "Two", "Three"]),
        ("title,text,copies\nA,b,2\nC,d,3\nTotal,Add it up.,5\n", ["A", "C", "Total"]),
        ("title,copies,id\nA,2,\nB,3,\nTotal,5,total\n", ["A", "B", "Total"]),
        ("Our deck\n\ntitle\nA\nB\n", ["A", "B"]),
        ("title;text\nA;One, two, three\nB;Four, five, six\n", ["A", "B"]),
        ("sep=|\ntitle|text\nA, B; C|d\n", ["A, B; C"]),
    ],
)
def test_every_row_below_the_heading_is_a_card(small, content, titles):
    use(small, "deck.csv", content)
    assert [card["title"] for card in cards(small)] == titles


def test_with_no_schema_a_lone_columns_title_is_refused(small):
    use(small, "deck.csv", "Our list\n\nname\nAnn\n", "data")
    assert faults(small) == [at("1, column A")]


def merging(*ranges):
    return lambda sheet: [sheet.merge_cells(each) for each in ranges]


def setting(cell, **attributes):
    return lambda sheet: [setattr(sheet[cell], name, value) for name, value in attributes.items()]


def rich(*runs):
    blocks = (run if isinstance(run, str) else TextBlock(InlineFont(**run[1]), run[0]) for run in runs)
    return setting("B3", value=CellRichText(*blocks))


HEADING, ALARM, VIRUS = ["title", "text", "suit"], ["Alarm", "Ring it", "Red"], ["Virus", "Spread", "Blue"]


@pytest.mark.parametrize(
    ("rows", "change"),
    [
        ([HEADING, ALARM, [], VIRUS], merging("A2:A3", "B2:B3", "C2:C3")),
        ([HEADING, [], ALARM, VIRUS], merging("A1:A2", "B1:B2", "C1:C2")),
        ([["Our deck"], HEADING, ALARM, VIRUS], merging("A1:C1")),
        ([HEADING, ALARM, VIRUS], merging("C1:D1", "C2:D2", "C3:D3")),
        ([HEADING, ALARM, VIRUS], rich("Spr", ("ead", {"b": True}))),
        ([[1.5], HEADING, ALARM, VIRUS], setting("A1", number_format="# ?/?")),
        ([HEADING, ALARM, [], VIRUS], lambda sheet: sheet.row_dimensions.group(3, hidden=True)),
    ],
    ids=["a tall card", "a tall heading", "a wide title", "a wide column", "bold", "an odd title", "a gap"],
)
def test_a_layout_with_one_reading(small, rows, change):
    use(small, "deck.xlsx", workbook(rows, change))
    assert [list(card.values()) for card in cards(small)] == [ALARM, VIRUS]


STRIKING = CellIsRule("equal", ['"Spread"'], font=Font(strike=True))


@pytest.mark.parametrize(
    ("change", "cell", "words"),
    [
        (merging("B2:C3"), "2, column B", "B2:C3 is merged across"),
        (merging("A2:A3"), "2, column A", "one record or several"),
        (merging("A1:A2"), "1, column A", "merged into row 2"),
        (lambda sheet: sheet.row_dimensions.group(3, hidden=True), "3, column A", "row 3 is hidden"),
        (lambda sheet: sheet.column_dimensions.group("C", "F", hidden=True), "1, column C", "C is hidden"),
        (rich("10", ("6", {"vertAlign": "superscript"}), " keys"), "3, column B", "“6” is a superscript"),
        (rich(("2", {"strike": True}), "3"), "3, column B", "“2” is struck out"),
        (setting("A3", font=Font(strike=True)), "3, column A", "struck out"),
        (setting("B3", value="ü", font=Font("Wingdings")), "3, column B", "Wingdings"),
        (setting("B3", value="Half _xD83D_"), "3, column B", "U+D83D"),
        (setting("B3", value=1.5, number_format="# ?/?"), "3, column B", "`# ?/?`"),
        (lambda sheet: sheet.conditional_formatting.add("B3:B9", STRIKING), "3, column B", "conditional"),
    ],
)
def test_what_would_not_print_as_it_is_seen_is_refused(small, change, cell, words):
    use(small, "deck.xlsx", workbook([HEADING, ALARM, VIRUS], change))
    assert faults(small) == [at(cell, "deck.xlsx, sheet “Cards”")]
    assert any(words in fault.message for fault in small.check())


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        ("_xD83D__xDD25_", "General", "🔥"),
        (2_500_000, '$0.0,,"M"', "$2.5M"),
        (datetime.time(14, 5), r"[$-F400]h:mm:ss\ AM/PM", "14:05:00"),
    ],
)
def test_a_saved_cell_reads_as_it_is_shown(small, value, code, text):
    use(small, "deck.xlsx", workbook([HEADING, ["A", value]], setting("B2", number_format=code)))
    assert cards(small) == [{"title": "A", "text": text}]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'ref="B2:B3"', b'ref="B2:B1048576"', "B2:B1048576 takes this workbook past the limit"),
        (b'<xf numFmtId="1"', b'<xf numFmtId="56"', "a country's own format"),
        (b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml", "Strict"),
    ],
)
def test_what_openpyxl_would_misread_is_named(small, old, new, words):
    def change(sheet):
        sheet.merge_cells("B2:B3")
        sheet["B2"].number_format = "0"

    use(small, "deck.xlsx", rewritten(workbook([HEADING, ["A", 46095]], change), old, new))
    assert [words in fault.message for fault in small.check()] == [True]


def test_a_far_cell_is_read_without_the_empty_ones_before_it(small):
    use(small, "deck.xlsx", workbook([HEADING, ALARM], setting("XFD200000", value="stray")))
    assert faults(small) == [at("200000, column XFD", "deck.xlsx, sheet “Cards”")]


def test_a_column_of_quantities_is_told_its_name(small):
    use(small, "deck.csv", "title,Qty\nA,2\n")
    assert [fault.hint for fault in small.check() if fault.code == "unknown-key"] == [
        "did you mean `copies`?"
    ]


def test_another_programs_workbook_is_named_and_not_quoted(small):
    use(small, "deck.ods", workbook([HEADING]))
    output = small.run("check").output
    assert "a .ods file cannot be read" in output and "PK" not in output


def test_a_csv_cell_knows_its_row_and_its_line(small):
    use(small, "deck.csv", 'title,text,suit\nA,"One\ntwo",Red\n\nB,${nothing},Blue\n')
    deck = small.game("night-watch").documents["roles.source"]
    places = [deck.position(("cards", *path)) for path in [(0, "text"), (0, "suit"), (1, "title")]]
    assert [(each.line, each.in_editor[0]) for each in places] == [(2, 2), (2, 3), (4, 5)]
    assert "deck.csv,line=5,col=1," in small.run("check", "--format", "github").output
