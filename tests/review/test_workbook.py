"""What a reviewer is sent."""

import re
from html import unescape

import openpyxl
import pytest
from office import converted
from support import CHECKOUT, page_texts

from tablepack.authoring.review.edits import edit_for
from tablepack.authoring.review.plain.reading import tidied
from tablepack.authoring.review.rows import rows_of
from tablepack.authoring.review.texts import Texts
from tablepack.check.workspace import check_workspace
from tablepack.diagnostics import Position
from tablepack.locale.own_words import own_phrases
from tablepack.model.component import Component
from tablepack.prose.marked import pages as pages_of
from tablepack.sources.spreadsheets.grid import Cell
from tablepack.workspace import Workspace


def test_every_printed_text_comes_once_in_reading_order_as_it_reads(harbour):
    assert harbour.sent("acme").column("Text") == [
        *("Acme drill", "{4} seats", "Job cards", "The guide", "Pilot"),
        "Ask {Keel Ltd} for the tide table. You have {5} minutes, and no more.",
        *("Keel Ltd", "Clerk", "Count {4} crates.", "Diver", "=SUM of all fears", "Running it"),
        "Deal the job cards face down. Ask {3} questions, and take {3} calls.",
        *("The thief is the diver.", "Client & Co only", "Seats"),
    ]


def test_each_row_says_where_it_prints_and_who_sees_it(harbour):
    harbour.replace("content/harbour/cards.yaml", "title: Diver", "title: Diver\n    only: {seats: 5}")
    sheet = harbour.sent("acme")
    said = {
        text: (sheet.cell(text, "Where").value, sheet.cell(text, "Seen by").value)
        for text in ("Count", "=SUM", "The thief")
    }
    assert said == {
        "Count": ("Job cards: Clerk\n{4} may also be: 5", "Everyone"),
        "=SUM": ("Job cards: Diver\nOnly for: 5 seats", "Everyone"),
        "The thief": ("The guide: Running it", "Facilitator"),
    }


def test_it_shows_emphasis_and_values_and_carries_the_marking(harbour, tmp_path):
    sheet = harbour.sent("acme")
    cell = openpyxl.load_workbook(sheet.path, rich_text=True).worksheets[0][
        sheet.cell("Ask", "Text").coordinate
    ]
    assert [each.text for each in cell.value if each.font.b] == ["no more"]
    assert [each.text for each in cell.value if each.font.color.rgb != "FF000000"] == ["{Keel Ltd}", "{5}"]
    assert "Client & Co only\nHas spoilers: not for players" in sheet.columns
    pages = page_texts(converted(sheet.path, "pdf", tmp_path))
    assert all("Client & Co only" in each for each in pages) and "=SUM of all fears" in pages[0]


def test_what_only_the_play_page_says_is_there(harbour):
    script = """
sections:
  - title: Start
    steps:
      - {say: Choose., debrief: Why wait?, options: [{title: Wait, outcome: It sinks.}, {title: Sail}]}
      - {id: over, say: That is all., end: true}
"""
    harbour.write("content/acme/script.yaml", script)
    more = "play: it\ncomponents: [{id: it, layout: script, audience: facilitator, source: script.yaml}]\n"
    harbour.write("content/acme/game.yaml", harbour.read("content/acme/game.yaml") + more)
    sheet = harbour.sent("acme")
    assert [sheet.cell(each, "Seen by").value for each in ("Why wait?", "It sinks.")] == ["Facilitator"] * 2


def test_without_secrets_the_file_is_the_same_whatever_they_are(harbour):
    held = "  - {id: clues, kind: deck, audience: table, source: clues.yaml, revealed: in-play}\n"
    harbour.write("content/harbour/game.yaml", harbour.read("content/harbour/game.yaml") + held)
    harbour.write("content/harbour/clues.yaml", "cards: [{title: A wet boot}]")
    first = harbour.sent("acme", "--no-secrets")
    assert "Pilot" in first.column("Text") and set(first.column("Seen by")) == {"Everyone"}
    before = first.path.read_bytes()
    harbour.write("content/harbour/clues.yaml", "cards: [{title: Pilot}, {title: A dry hat, text: Keel Ltd}]")
    harbour.write("content/harbour/guide.md", "# Who\n\nClerk\n\nIt was ${names.firm}.")
    assert harbour.sent("acme", "--no-secrets").path.read_bytes() == before


def test_a_workbook_that_was_edited_in_the_output_folder_is_kept(harbour):
    sheet = harbour.sent("acme")
    sheet.cell("Pilot", "Comment").value = "Hours of work"
    sheet.workbook.save(sheet.path)
    assert "acme-edited-1.xlsx" in harbour.run("review", "acme").output
    assert "Hours of work" in type(sheet)(sheet.path.with_stem("acme-edited-1")).column("Comment")


def test_every_text_of_a_shipped_game_reads_plainly_and_can_be_reworded():
    [game], _ = check_workspace(Workspace(CHECKOUT), ["malware-management-hour"])
    rows = rows_of(Texts(game))
    assert len(rows) > 200
    for row in rows:
        assert not any(sign in row.text for sign in ("${", "**", "](", "%(")), row.text
        assert edit_for(row, Cell(Position(""), tidied(row.text))).sources == {}, row.text
        edit = edit_for(row, Cell(Position(""), f"{tidied(row.text)} Truly."))
        assert edit.warnings == [] and all("Truly." in each for each in edit.sources.values()), row.text


def words_in(*texts):
    return set(re.findall(r"£?\w+(?:[,.:]\d+)*", " ".join(texts).casefold()))


@pytest.mark.parametrize("name", sorted(each.name for each in (CHECKOUT / "content").iterdir()))
def test_each_word_and_figure_that_is_typed_as_text_and_printed_is_in_some_row(name):
    [game], _ = check_workspace(Workspace(CHECKOUT), [name])
    on_paper = (each.html for each in pages_of(game) if isinstance(each.place, Component))
    printed = words_in(unescape(re.sub("<[^>]*>", " ", " ".join(on_paper))))
    names = {"id", "number", "source", "sources", "start"}  # the game runs on these, though they may print
    typed = words_in(*(text for path, text in game.prose() if names.isdisjoint(path[-2:])))
    in_rows = words_in(*(row.text for row in rows_of(Texts(game))), *own_phrases(), *own_phrases().values())
    assert printed & typed - in_rows == set()
