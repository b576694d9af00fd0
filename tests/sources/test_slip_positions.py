"""A message points at the line where the slip begins."""

import pytest

CARDS = "content/night-watch/cards.yaml"
REST = '  - title: Next\n    text: "Quoted."\n    back: B\n'


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('"Never closed.\n    back: B', 3, "never closed"),
        ("'Never closed.\n    back: B", 3, "never closed"),
        (">-\n      Fine.\nPasted here\nand here.\n    back: B", 5, "not indented"),
        (">-\n      Fine.\n    Pasted here\n    and here.\n    back: B", 5, "not indented"),
        (">-\nNote: pasted here.\n    back: B", 4, "not indented"),
        ("!!Danger ahead", 3, "`!!Danger` as a tag"),
        ("! Run", 3, "`!` as a tag"),
        ('"Two lines,\n      on purpose."\n    back: a: b', 5, "a colon"),
    ],
)
def test_where_it_begins(small, text, line, words):
    small.write(CARDS, f"cards:\n  - title: T\n    text: {text}\n{REST}")
    assert [(each.position.line, words in each.message) for each in small.check()] == [(line, True)]


@pytest.mark.parametrize(
    ("record", "lines"),
    [("{text: Wait, then ring.}", [2]), ('{text: "Wait, then ring.", by: , to : Sam}', [])],
)
def test_a_comma_cuts_no_text_short_in_a_file_with_no_schema(small, record, lines):
    small.write("content/night-watch/rules.yaml", f"day_minutes: 5\nadvice: {record}\n")
    assert [each.position.line for each in small.check() if "a comma" in each.message] == lines
