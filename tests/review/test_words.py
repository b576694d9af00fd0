"""From a reviewer's plain words back to a source text."""

import html
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tablepack.authoring.review.edits import edit_for
from tablepack.authoring.review.plain.reading import tidied
from tablepack.authoring.review.refusal import Refusal
from tablepack.authoring.review.rows import rows_of
from tablepack.authoring.review.texts import Texts
from tablepack.diagnostics import Position
from tablepack.render.markdown import block_html
from tablepack.sources.spreadsheets.grid import Cell

DAY = "A day lasts ${minutes} minutes."
BOTH = "Ask ${questions} questions, and take ${calls} calls."
TABLE = "| Seat | Job |\n|---|---|\n| One | Steer *well* |"


@pytest.fixture
def row_for(harbour):
    def row(source):
        harbour.write("content/harbour/guide.md", source)
        rows = rows_of(Texts(harbour.game("harbour")))
        return [each for each in rows if each.words[0].position.file.endswith("guide.md")][-1]

    return row


def edited(row, typed):
    edit = edit_for(row, Cell(Position(""), tidied(typed)))
    return next(iter(edit.sources.values()), row.sources[0].text), [each.message for each in edit.warnings]


@pytest.mark.parametrize(
    ("source", "reads"),
    [
        ("One\ntwo\\\nthree", "One two\nthree"),
        ("## A *small* `test`", "A small test"),
        ("Do this:\n- One\n- Two\n  more", "Do this:\n• One\n• Two more"),
        ("1. 1st\n2. Then", "1. 1st\n2. Then"),
        ("> Say\n> this", "Say this"),
        (TABLE, "Seat | Job\nOne | Steer well"),
        ("| | A | B |\n|-|-|-|\n| | | c |", "| A | B\n| | c"),
        (r"2 \* 3, \\files\hr, [name] and $${x}", r"2 * 3, \\files\hr, [name] and ${x}"),
        ("See [us](https://example.org) now", "See {us (https://example.org)} now"),
        ("Take ${questions|words|plural:try,tries}", "Take {three tries}"),
    ],
)
def test_a_text_reads_as_on_the_page(row_for, source, reads):
    row = row_for(source)
    assert row.text == reads and edited(row, reads) == (source, [])


@pytest.mark.parametrize(
    ("source", "typed", "written"),
    [
        (DAY, "In {5} minutes it ends.", "In ${minutes} minutes it ends."),
        (DAY, "Each shift: 5 min.", "Each shift: ${minutes} min."),
        (DAY, "Allow 5 minutes for 5 people.", "Allow ${minutes} minutes for 5 people."),
        (DAY, "Five minutes make a day.", "${minutes|words|capital} minutes make a day."),
        (DAY, "A day lasts {5} minutes, for 7 people.", "A day lasts ${minutes} minutes, for 7 people."),
        (
            BOTH,
            "Take {3} calls. Then ask {3} questions.",
            "Take ${calls} calls. Then ask ${questions} questions.",
        ),
        (BOTH, "Take 3 calls. Put 3 questions.", "Take ${calls} calls. Put ${questions} questions."),
        (
            "On page 3, ask ${questions} things.",
            "Ask 3 things, on page 3.",
            "Ask ${questions} things, on page 3.",
        ),
        ("Ring ${names.firm} now.", "Keel Ltd’s desk is waiting.", "${names.firm}’s desk is waiting."),
        ("Ask ${questions|plural:try,tries}.", "Allow {3} goes.", "Allow ${questions} goes."),
        (
            "Win | ${calls} | 1\nLose | ${questions} | 2",
            "Won | 3 | 1 Lose | 3 | 2",
            "Won | ${calls} | 1\nLose | ${questions} | 2",
        ),
        ("Roll a d${minutes}.", "Throw the d5.", "Throw the d${minutes}."),
        # Lines, emphasis, links and blocks stay.
        ("One two\nthree four\nfive six", "One two three 4 five six", "One two\nthree 4\nfive six"),
        ("It is **paid** now.", "Now paid, it goes.", "Now **paid**, it goes."),
        ("It is **paid** now.", "It is all settled now.", "It is **all settled** now."),
        (
            "See [the job cards](component:cards).",
            "Read the role cards.",
            "Read [the role cards](component:cards).",
        ),
        ("***Stop*** the line", "Halt the line", "***Halt*** the line"),
        ("## Running it", "How to play", "## How to play"),
        ("- One\n- Two", "• One\n• New\n• Two", "- One\n- New\n- Two"),
        (TABLE, "Seat | Task\nOne | Steer well", TABLE.replace("Job", "Task")),
        # What is typed prints as typed.
        ("Plain", "Use *stars* and _lines_", r"Use \*stars\* and \_lines\_"),
        ("Plain", "# 1 rule", r"\# 1 rule"),
        ("Plain", "- not a list", r"\- not a list"),
        ("Plain", "Pay ${minutes}", "Pay $${minutes}"),
        ("Plain", "One\nTwo\n\nThree", "One\\\nTwo\n\nThree"),
    ],
)
def test_new_words_keep_references_and_markup(row_for, source, typed, written):
    assert edited(row_for(source), typed) == (written, [])


@pytest.mark.parametrize(
    ("source", "typed"),
    [
        *(
            (DAY, f"A day lasts {each} minutes.")
            for each in ("{7}", "7", "ten", "15", "5.5", "1{5}", "a few")
        ),
        (DAY, "A day lasts 7 minutes with 5 players."),
        (DAY, "A day lasts 7 minutes, and not {5}."),
        (DAY, "A day lasts 5 rounds of 5 minutes."),
        (DAY, "A day lasts {5 minutes}."),
        (DAY, "A day is short."),
        (BOTH, "You get {3} of one and {3} of the other."),
        ("Take ${calls} calls in ${minutes} minutes.", "Take {5} calls in {3} minutes."),
        ("Calls ${calls}, minutes ${minutes}.", "Calls {5}, minutes {3}."),
        ("Take ${calls} calls in ${minutes} minutes.", "Take {5} calls in {5} minutes."),
        ("Wait ${minutes} minutes for 7 cards.", "Wait 7 minutes."),
        ("Ring ${names.firm} now.", "Ring {Acme} now."),
        ("Ring ${names.firm} now.", "Ring Acme now."),
    ],
)
def test_a_value_that_is_changed_or_in_doubt_is_refused(row_for, source, typed):
    with pytest.raises(Refusal) as refusal:
        edited(row_for(source), typed)
    assert refusal.value.at(Position("")).code == "changed-value"


@pytest.mark.parametrize(
    ("source", "typed", "written", "lost"),
    [
        (f"Deal. {DAY}", "Deal.", "Deal.", "{5}"),
        ("It is **paid** now, I think.", "Nobody owes a thing", "Nobody owes a thing", "bold type"),
        ("Go. See [cards](component:cards).", "Go.", "Go.", "a link"),
        ("Greet [name] warmly.", "Greet them.", "Greet them.", "a blank"),
    ],
)
def test_what_is_lost_is_named(row_for, source, typed, written, lost):
    assert edited(row_for(source), typed) == (written, [f"the new words go without {lost}"])


def test_whatever_is_typed_prints_as_typed(row_for):
    row = row_for("Take **these words** and\n[those](component:cards), please.")
    signs = [
        *"*_`[]()#>|-+\\!<&~=$ \n",
        "**",
        "1. ",
        "---",
        "](a.b)",
        "word",
        "these words",
        "those",
        " and ",
    ]

    @given(st.lists(st.sampled_from(signs), min_size=1, max_size=10))
    def check(parts):
        typed = tidied("".join(parts))
        assume(
            typed and not re.search(r"\\[^\w ]|\\_", typed)
        )  # Markdown cannot print this, so it is refused
        page = block_html(edited(row, typed)[0], str)
        page = re.sub(r"<ol>.*?</ol>", lambda at: at[0].replace("<li>", "1."), str(page), flags=re.DOTALL)
        assert "".join(html.unescape(re.sub("<[^>]*>", "", page)).split()) == "".join(typed.split())

    check()
