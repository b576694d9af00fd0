"""A workbook comes back, whatever has been done to it, and its wording goes into the sources."""

import random
import re

import openpyxl
import polib
import pytest
from office import converted
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment

from tablepack.authoring.review import applying

CARDS, GUIDE, WORDING = "content/harbour/cards.yaml", "content/harbour/guide.md", "content/acme/wording.yaml"
ASK = "Ask {Keel Ltd} for the tide table. You have {5} minutes, and no more."


def refusals(result):
    """Give the code and the cell of each error."""
    found = re.findall(r"error\[([\w-]+)\].*\n.*returned.xlsx.*row (\d+), column (\w)", result.stdout)
    return [(code, f"{column}{row}") for code, row, column in found]


def test_a_games_own_texts_change_in_place_and_only_once(harbour):
    before, sheet = harbour.sources(), harbour.sent("harbour")
    sheet.cell("Ask", "New text").value = ASK.replace("tide table", "chart")
    sheet.cell("Pilot", "New text").value, sheet.cell("Clerk", "New text").value = "Clerk", "Pilot"
    sheet.cell("Running", "New text").value = "Running it\n\nRead this first."
    sheet.cell("The thief", "Text").value = "The culprit is the diver."
    assert "Applied 5 rows" in harbour.apply("harbour", sheet).output
    before[CARDS] = (
        before[CARDS]
        .replace(b"tide table", b"chart")
        .replace(b"Pilot", b"Clerk")
        .replace(b"'Clerk'", b"'Pilot'")
    )
    before[GUIDE] = (
        before[GUIDE].replace(b"thief", b"culprit").replace(b" it\n", b" it\n\nRead this first.\n")
    )
    assert harbour.sources() == before
    again = harbour.apply("harbour", sheet)
    assert (again.exit_code, harbour.sources()) == (0, before), again.output
    assert "5 rows needed no change" in again.output


def test_an_edition_gets_a_small_override_which_a_second_review_changes(harbour):
    before = harbour.sources()
    assert (
        harbour.changed(
            "acme", {"Ask": "In 5 minutes, ring Keel Ltd. Take no more.", "Acme": "Ours", "Seats": "Size"}
        ).exit_code
        == 0
    )
    entries = """
- was: Seats
  now: Size

- was: Ask ${names.firm} for the tide table. You have ${minutes} minutes, and **no more**.
  now: In ${minutes} minutes, ring ${names.firm}. Take **no more**.
"""
    assert sorted(harbour.read(WORDING).partition("\n")[2].split("\n")) == sorted(entries.split("\n"))
    assert harbour.read("content/acme/game.yaml") == "format: 1\nextends: harbour\ntitle: Ours\n"
    assert {
        name: raw for name, raw in harbour.sources().items() if "harbour" in name
    }.items() <= before.items()
    first = harbour.read(WORDING)
    assert (
        harbour.changed(
            "acme", {"In {5}": "In {5} minutes, call {Keel Ltd}. Take no more.", "Size": "Table"}
        ).exit_code
        == 0
    )
    assert harbour.read(WORDING) == first.replace("ring", "call").replace("Size", "Table")
    harbour.write("content/acme/rules.yaml", "minutes: 9")
    assert "In 9 minutes, call Keel Ltd" in harbour.html("acme")["cards"]


def test_an_edition_of_a_bundled_game_never_writes_that_game(harbour):
    harbour.write("content/night-watch/game.yaml", "format: 1\nextends: night-watch\n")
    sheet = harbour.sent("night-watch")
    sheet.sheet.cell(2, sheet.columns["New text"]).value = "Day Watch"
    assert "to content/night-watch/wording.yaml." in harbour.apply("night-watch", sheet).output
    assert harbour.game("night-watch").config.title == "Day Watch"


def test_a_name_can_be_replaced_throughout(harbour):
    sheet = harbour.sent("harbour")
    for start in ("Ask", "Keel"):
        sheet.cell(start, "Text").value = sheet.cell(start, "Text").value.replace("Keel Ltd", "Hull plc")
    before = harbour.read(CARDS)
    assert [harbour.apply("harbour", sheet).exit_code for _ in range(2)] == [0, 0]
    assert harbour.read(CARDS) == before and "Ask Hull plc" in harbour.html("harbour")["cards"]


def test_bad_rows_are_refused_by_their_cells_and_the_rest_apply(harbour):
    harbour.write("schemas/names.json", '{"properties": {"firm": {"type": "string", "maxLength": 12}}}')
    harbour.replace("content/harbour/game.yaml", "names.yaml}", "names.yaml, schema: names.json}")
    sheet, expected = harbour.sent("harbour"), []
    for start, new, code in [
        ("Ask", ASK.replace("{5}", "{7}"), "changed-value"),
        ("Keel", "Far too long a name", "bad-value"),
        ("Clerk", "Teller", "changed-source"),
        ("Count", "Count {4} crates. " + "Then count again. " * 90, "overflow"),
        ("=SUM", CellRichText("All ", TextBlock(InlineFont(strike=True), "fears")), "bad-row"),
        ("Pilot", "Captain", None),
        ("The thief", "The culprit is the diver.", None),
    ]:
        (cell := sheet.cell(start, "New text")).value = new
        expected += [(code, cell.coordinate)] * bool(code)
    harbour.replace(CARDS, "'Clerk'", "'Purser'")
    before, result = harbour.sources(), harbour.apply("harbour", sheet)
    assert (result.exit_code, refusals(result)) == (1, expected)
    changed = {
        CARDS: before[CARDS].replace(b"Pilot", b"Captain"),
        GUIDE: before[GUIDE].replace(b"thief", b"culprit"),
    }
    assert harbour.sources() == before | changed


def test_a_row_is_refused_if_its_rule_has_changed_but_not_if_it_has_only_moved(harbour):
    sheet = harbour.sent("harbour")
    sheet.cell("Ask", "New text").value, sheet.cell("Diver", "New text").value = ASK + " Go.", "Swimmer"
    harbour.replace("content/harbour/rules.yaml", "minutes: 5", "minutes: 6")
    harbour.replace(CARDS, "cards:\n", "cards:\n  - {title: Cook}\n")
    assert [code for code, _ in refusals(harbour.apply("harbour", sheet))] == ["changed-source"]
    assert "title: Swimmer" in harbour.read(CARDS) and "Clerk" in harbour.read(CARDS)


def test_a_word_that_a_template_looks_up_is_refused(harbour):
    face = "{% block front %}<p>{{ card.title }}{{ ' steers' if card.title == 'Pilot' }}</p>{% endblock %}"
    harbour.write("templates/card.html", face)
    harbour.replace(
        "content/harbour/game.yaml", "source: cards.yaml", "source: cards.yaml, template: card.html"
    )
    result = harbour.changed("acme", {"Pilot": "Captain", "Diver": "Swimmer"})
    assert "looks up a meaning" in result.output and len(refusals(result)) == 1
    assert "Pilot steers" in (page := harbour.html("acme")["cards"]) and "Swimmer" in page


def test_a_page_that_overflowed_before_stops_no_row(harbour):
    harbour.replace(CARDS, "=SUM of all fears", "Again and again. " * 90)
    assert harbour.changed("acme", {"Pilot": "Captain"}).exit_code == 0


def test_nothing_is_written_if_one_file_cannot_be(harbour, monkeypatch):
    def saved_meanwhile(trial, edits):
        passed = passing(trial, edits)
        harbour.replace(GUIDE, "thief", "villain")
        return passed

    passing, before = applying.Trial.passing, harbour.read(CARDS)
    monkeypatch.setattr(applying.Trial, "passing", saved_meanwhile)
    result = harbour.changed("harbour", {"Pilot": "Captain", "Running": "Playing"})
    assert result.exit_code == 2 and harbour.read(CARDS) == before and "villain" in harbour.read(GUIDE)


def test_comments_are_listed_with_their_file_and_line(harbour):
    sheet = harbour.sent("harbour")
    sheet.cell("Running", "New text").value = "Running it\n\nRead this first."
    sheet.cell("The thief", "Comment").value = "Is this\nlibel?"
    sheet.cell("Clerk", "Text").comment = Comment("We have none.", "Reviewer")
    sheet.sheet.cell(sheet.cell("Diver", "Text").row, 10).value = "Legal says no"
    found = re.findall(r"comment: (.*)\n.*\n  on (.*?:\d+)", harbour.apply("harbour", sheet).stdout)
    assert found == [
        ("We have none.", f"{CARDS}:7"),
        ("Legal says no", f"{CARDS}:9"),
        ("Is this libel?", f"{GUIDE}:8"),
    ]


def test_it_survives_sorting_filtering_deleting_and_libreoffice(harbour, tmp_path):
    sheet = harbour.sent("acme")
    sheet.cell("Ask", "Text").value = ASK.replace("tide table", "chart")
    for start, new in {"Pilot": "=1+1 is the pilot", "Diver": "3/4 diver"}.items():
        (cell := sheet.cell(start, "New text")).value = new
        cell.data_type = "s"
    rows = [[(each.value, each.data_type) for each in row] for row in sheet.sheet.iter_rows(min_row=4)]
    random.Random(1).shuffle(rows)
    sheet.sheet.delete_rows(2, 100)
    for number, row in enumerate(rows, 2):
        sheet.sheet.row_dimensions[number].hidden = number % 2
        for column, (value, kind) in enumerate(row, 1):
            sheet.sheet.cell(number, column, value).data_type = kind
    sheet.sheet.insert_rows(1)
    sheet.sheet["A1"], sheet.sheet.title = "Reviewed by Legal", "Ours"
    result = harbour.run(
        "review", "acme", "--jobs=1", "--apply", converted(sheet.saved(), "xlsx", tmp_path / "saved")
    )
    assert result.exit_code == 0 and "Applied 3 rows" in result.output
    assert all(
        each in harbour.html("acme")["cards"] for each in ("=1+1 is the pilot", "3/4 diver", "the chart")
    )


def test_a_workbook_that_is_only_saved_again_changes_nothing(harbour, tmp_path):
    harbour.replace(GUIDE, "The thief", "Open My_x0020_Files  *now*  **or**\\\nnever.\n\nThe thief")
    path = converted(harbour.sent("acme").path, "xlsx", tmp_path / "saved")
    assert harbour.run("review", "acme", "--apply", path).output == "Applied 0 rows.\n"


def swap_texts(sheet):
    one, other = sheet.cell("Pilot", "Text"), sheet.cell("Clerk", "Text")
    one.value, other.value = other.value, one.value


def change_both(sheet):
    sheet.cell("Pilot", "New text").value = "Captain"
    sheet.cell("Pilot", "Text").value = "Skipper"


def copy_a_row(sheet):
    sheet.cell("Pilot", "New text").value = "Captain"
    sheet.sheet.append([each.value for each in sheet.sheet[sheet.cell("Pilot", "Text").row]])
    sheet.sheet.cell(sheet.sheet.max_row, sheet.columns["New text"]).value = "Skipper"


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        (swap_texts, "only some columns were sorted"),
        (change_both, "both changed"),
        (copy_a_row, "different words"),
        (lambda sheet: setattr(sheet.cell("Pilot", "Text"), "value", None), "has been deleted"),
        (
            lambda sheet: sheet.sheet.append(["", "", "", "", "", "A new card"]),
            "none of those that were sent",
        ),
        (lambda sheet: sheet.sheet.delete_cols(5), "no heading `Ref`"),
        (
            lambda sheet: setattr(sheet.sheet["E1"], "value", "Ref (harbour, de)"),
            "review harbour --language de",
        ),
    ],
)
def test_a_slip_with_two_readings_changes_nothing(harbour, slip, said):
    before = harbour.sources()
    slip(sheet := harbour.sent("acme"))
    result = harbour.apply("acme", sheet)
    assert result.exit_code and said in result.output and harbour.sources() == before


def test_a_source_that_cannot_be_written_goes_to_the_wording_file(harbour):
    (workbook := openpyxl.Workbook()).active.append(["title", "text"])
    workbook.active.append(["Pilot", "Steer."])
    workbook.save(harbour.root / "content/harbour/deck.xlsx")
    (harbour.root / CARDS).unlink()
    harbour.replace("content/harbour/game.yaml", "cards.yaml", "deck.xlsx")
    for old, new in [("Pilot", "Captain"), ("Captain", "Skipper")]:
        assert "to content/harbour/wording.yaml." in harbour.changed("harbour", {old: new}).output
        assert new in harbour.html("acme")["cards"]


def test_an_edition_that_a_change_leaves_behind_is_reported(harbour):
    harbour.changed("acme", {"Pilot": "Captain"})
    result = harbour.changed("harbour", {"Pilot": "Skipper"})
    assert result.exit_code == 1 and "stale-override" in result.stdout and "Applied 1 row" in result.output


@pytest.fixture
def german(harbour):
    harbour.run("translate", "harbour", "de")
    catalogue = polib.pofile(harbour.root / "content/harbour/locales/de.po")
    for entry in catalogue:
        entry.msgstr, entry.tcomment = f"{entry.msgid} (de)", "A translator's note"
    catalogue.find("Diver").flags.append("fuzzy")
    catalogue.save()
    return harbour


def test_with_a_language_it_is_the_po_file_that_changes(german):
    file, before = "content/harbour/locales/de.po", german.sources()
    result = german.changed(
        "harbour", {"Pilot (de)": "Lotse", "Diver": "Taucher", "Count": "Zähle 4 Kisten."}, "--language=de"
    )
    assert result.exit_code == 0, result.output
    wanted = (
        before[file]
        .decode()
        .replace("#, fuzzy\n", "")
        .replace("Pilot (de)", "Lotse")
        .replace("Diver (de)", "Taucher")
    )
    wanted = wanted.replace("Count ${variant.seats} crates. (de)", "Zähle ${variant.seats} Kisten.")
    assert german.sources() == before | {file: wanted.encode()}


def test_an_edition_in_another_language_has_its_own_texts_and_its_own_po_file(german):
    german.write("content/acme/game.yaml", "format: 1\nextends: harbour\nlanguage: de\ntitle: Übung\n")
    parent = german.read("content/harbour/locales/de.po")
    assert german.changed("acme", {"Übung": "Probe", "Pilot": "Lotse"}).exit_code == 0
    entries = polib.pofile(german.root / "content/acme/locales/de.po")
    assert [(each.msgid, each.msgstr) for each in entries] == [("Pilot", "Lotse")]
    assert (
        "title: Probe" in german.read("content/acme/game.yaml")
        and german.read("content/harbour/locales/de.po") == parent
    )


def test_a_templates_phrases_are_reviewed_with_their_blanks_and_plurals(harbour):
    phrases = '{{ _("Give %(who)s 5%% more", who="Jo") }} {{ ngettext("%(num)s key", "%(num)s keys", 2) }}'
    harbour.write("templates/note.html", f"<p>{phrases}</p>")
    harbour.replace("content/harbour/game.yaml", "pages: 1", "template: note.html")
    for changes in ({"Give": "{who} gets 9% more", "{num} keys": "{num} fobs"}, {"{num} fobs": "{num} tags"}):
        assert (result := harbour.changed("acme", changes)).exit_code == 0, result.output
    assert "Jo gets 9% more 2 tags" in harbour.html("acme")["guide"]
    harbour.run("translate", "acme", "de")
    assert harbour.changed("acme", {"{num} tags": "{num} Marken"}, "--language=de").exit_code == 0
    assert "Jo gets 9% more 2 Marken" in harbour.html("acme", "de")["guide"]


def test_a_refused_rule_comes_with_the_lines_that_change_it(harbour):
    changes = {"Ask": ASK.replace("{5}", "{7}"), "Count": "Count {9} crates."}
    said = harbour.changed("acme", changes).stdout
    assert "write this in content/acme/rules.yaml, with the new value:\n    minutes: 5\n" in said
    assert "It is worked out from the game's other values" in said
    harbour.write("content/acme/rules.yaml", "minutes: 7\n")
    assert "You have 7 minutes" in harbour.html("acme")["cards"]
    said = harbour.changed("acme", {"Ask": ASK, "Deal": "Ask {8} questions, and take {3} calls."}).stdout
    assert "edit content/acme/rules.yaml:1:10" in said and "in content/acme/rules.yaml:2:1, with" in said
    said = harbour.changed("harbour", {"Ask": ASK.replace("Keel", "Hull")}).stdout
    assert "change the row that has only “Keel Ltd”" in said


def test_a_comment_says_if_its_text_is_inherited(harbour):
    for start, is_inherited in (("Pilot", True), ("Acme drill", False)):
        sheet = harbour.sent("acme")
        sheet.cell(start, "Comment").value = "Why?"
        said = harbour.apply("acme", sheet).stdout
        assert ("That is inherited" in said) == is_inherited
        assert f"row {sheet.cell(start, 'No.').value}, column G" in said


def test_a_figure_has_a_row_and_changes_in_an_edition_or_a_translation(harbour):
    harbour.replace(CARDS, "=SUM of all fears", "£18,000")
    assert harbour.changed("acme", {"£18,000": "$25,000"}).exit_code == 0
    assert "$25,000" in harbour.html("acme")["cards"]
    harbour.run("translate", "harbour", "de")
    assert harbour.changed("harbour", {"£18,000": "18.000 £"}, "--language=de").exit_code == 0
    assert polib.pofile(harbour.read("content/harbour/locales/de.po")).find("£18,000").msgstr == "18.000 £"
    assert "£18,000" in harbour.read(CARDS)


def test_a_translation_is_finished_without_its_figures(harbour):
    harbour.replace(CARDS, "=SUM of all fears", "£18,000")
    harbour.run("translate", "harbour", "de")
    catalogue = polib.pofile(str(harbour.root / "content/harbour/locales/de.po"))
    for entry in catalogue:
        entry.msgstr = "" if entry.msgid == "£18,000" else entry.msgid
    catalogue.save()
    result = harbour.run("check", "--strict", "harbour")
    assert result.exit_code == 0, result.output
