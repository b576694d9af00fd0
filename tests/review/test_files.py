"""A file keeps its style, its comments and every byte of the lines that did not change."""

import random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tablepack.authoring.review.saving.yaml_scalars import in_yaml
from tablepack.model.shape import Shape
from tablepack.sources.yaml_file import parse_yaml

STYLES = [
    "a: One two three four.  # why\nb: x\n",
    "a: One two\n  three four.\nb: x\n",
    "{a: One two three four., b: x}",
    "a: 'One two\n  three four.'  # why\nb: x\n",
    'a: "One two three four."\nb: x\n',
    "a: >-  # why\n    One two\n    three four.\n\n# more\nb: x\n",
    "b: x\na: |\n  One two three four.\n",
    "a: &same One two three four.\nb: x\nc: *same\n",
    "a: !!str One two three four.\nb: x\n",
]


def changed(text, new):
    document = parse_yaml(text, "f.yaml", Shape())[0]
    return in_yaml(text, document.position(("a",)), document.data["a"].strip(), new)


@pytest.mark.parametrize("text", STYLES)
def test_one_word_changes_in_any_style(text):
    assert changed(text, "One two three more.") == text.replace("four", "more")


@pytest.mark.parametrize(
    ("text", "new", "written"),
    [
        ("a: Old  # why\n", "Note: new", 'a: "Note: new"  # why\n'),
        ("a: Old\n", "no", 'a: "no"\n'),
        ("{a: Old}", "This, that", '{a: "This, that"}'),
        ("a: 'It''s old'\n", "It's Jo's", "a: 'It''s Jo''s'\n"),
        ("a: >-\n  One\n  two\n", "One two\nthree", "a: >-\n  One\n  two\n\n  three\n"),
    ],
)
def test_quotes_are_added_only_where_they_are_needed(text, new, written):
    assert changed(text, new) == written


@given(
    st.sampled_from(STYLES),
    st.lists(st.sampled_from([*"'\"\\#:-,{}[]&*!|>%@ \n", "two", "é", " #", ": "]), max_size=8),
)
def test_any_words_come_back_from_any_style(text, parts):
    new = "".join(parts).strip() or "null"
    data = yaml.safe_load(changed(text, new))
    assert (data["a"].strip(), data["b"]) == (new, "x")


FILES = {
    "cards.yaml": "# Cafe\u0301\ncards:\n  - title: Pilot\n    text: Steer é.\n  - {title: Clerk}",
    "cards.csv": 'title;text\nPilot;"Steer é."\n\nClerk;"Pilot, no"\n',
}


@pytest.mark.parametrize(
    ("name", "encoding", "ending"),
    [("cards.yaml", "utf-8-sig", "\r\n"), ("cards.yaml", "utf-16", "\n"), ("cards.csv", "cp1252", "\r\n")],
)
def test_a_file_keeps_its_encoding_and_its_line_endings(harbour, name, encoding, ending):
    (harbour.root / "content/harbour/cards.yaml").unlink()
    harbour.replace("content/harbour/game.yaml", "cards.yaml", name)
    harbour.replace("content/harbour/game.yaml", "format: 1", "format: 1\nencoding: windows-1252")
    harbour.write(
        file := f"content/harbour/{name}", (text := FILES[name].replace("\n", ending)).encode(encoding)
    )
    assert (
        harbour.changed("harbour", {"Pilot": 'Pilot; "Jo"', "Steer": "Steer è.", "Clerk": "Łukasz"}).exit_code
        == 0
    )
    if is_csv := name.endswith("csv"):
        text = text.replace("Pilot;", '"Pilot; ""Jo""";')
    else:
        text = text.replace("Pilot", 'Pilot; "Jo"').replace("Clerk", "Łukasz")
    assert harbour.sources()[file] == text.replace("Steer é", "Steer è").encode(encoding)
    assert ("content/harbour/wording.yaml" in harbour.sources()) == is_csv, "the code page has no Ł"
    assert "Łukasz" in harbour.html("harbour")["cards"]


def test_a_waiver_in_markdown_stays(harbour):
    text = "<!-- waive typed-number: a joke -->\nWait 5 minutes.\n\nGo.\n\n- One\n\n  Go.\n"
    harbour.write("content/harbour/guide.md", text)
    assert harbour.changed("harbour", {"Wait": "Rest 5 minutes.", "Go.": "Run."}).exit_code == 0
    assert harbour.read("content/harbour/guide.md") == text.replace("Wait", "Rest").replace("Go", "Run")


@pytest.mark.parametrize(("seed", "game"), [(1, "harbour"), (2, "acme")])
def test_a_review_comes_back_as_it_was_typed(harbour, seed, game):
    """Words go in at random, the next workbook shows them, and taking them out restores the game."""
    dice, words = (
        random.Random(seed),
        ["*", "a: b", "#x", '"so"', "it's", "[a]", "é", "=", "x_y_", "-", "\\", "&", "%"],
    )
    pages, first, sheet = harbour.html(game), harbour.sent(game).column("Text"), harbour.sent(game)
    wanted = list(first)
    for index in dice.sample([n for n, text in enumerate(first) if text != "Keel Ltd"], 8):
        parts = first[index].replace("Keel Ltd", "Keel~Ltd").split()
        parts.insert(dice.randint(0, len(parts)), " ".join(dice.sample(words, 1)))
        wanted[index] = " ".join(parts).replace("~", " ")
        cell = sheet.sheet.cell(index + 2, sheet.columns[dice.choice(["Text", "New text"])])
        cell.value = wanted[index].replace("{", "").replace("}", "") if dice.random() < 0.5 else wanted[index]
    result = harbour.apply(game, sheet)
    assert result.exit_code == 0, result.output
    after = harbour.sources()
    assert (harbour.apply(game, sheet).exit_code, harbour.sources()) == (0, after)
    sheet = harbour.sent(game)
    assert sheet.column("Text") == wanted
    for index, text in enumerate(first):
        sheet.sheet.cell(index + 2, sheet.columns["New text"]).value = text
    assert harbour.apply(game, sheet).exit_code == 0 and harbour.html(game) == pages
