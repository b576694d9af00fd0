"""What game.yaml asks for makes sense, and stays within the limits."""

import pytest

GAME = "content/night-watch/game.yaml"
GUIDE = "content/night-watch/guide.md"


@pytest.mark.parametrize(
    ("added", "words"),
    [
        ("data: {rules: {file: rules.yaml, audiences: [tabel]}}", "no audience `tabel`"),
        ("data: {card: {file: rules.yaml}}", "already have a `card`"),
        ("players: [{min: 6, max: 4}]", "more than the `max`"),
    ],
)
def test_a_senseless_entry_is_named(small, added, words):
    small.replace(GAME, "format: 1", f"format: 1\n{added}")
    [fault] = small.build_faults()
    assert (fault["code"], fault["file"], fault["line"]) == ("bad-value", GAME, 2)
    assert words in fault["message"]


@pytest.mark.parametrize(
    ("copies", "guide"),
    [
        ('"${many}"', "Hello."),
        ("500", "# Part\n\n" * 200),
        ("1", "word " * 90_000),
        ("1", "word\n\n" * 6_000),
        ("1", "| a |\n|---|\n" + "| 1 |\n" * 7_000),
    ],
    ids=["copies by reference", "pages of all copies", "characters", "lines", "rows"],
)
def test_limits(small, copies, guide):
    small.write("content/night-watch/rules.yaml", "many: 501")
    small.replace(GAME, "source: guide.md", f"source: guide.md\n    copies: {copies}")
    small.write(GUIDE, guide)
    assert [fault["code"] for fault in small.build_faults()] == ["limit"]


def test_an_offset_may_not_push_backs_off_the_paper(small):
    result = small.run("build", "--paper", "a4", "--back-offset", "9,0")
    assert result.exit_code == 1
    assert "pushes the backs of `roles`" in result.output


def test_a_misspelt_name_in_a_template_gets_a_suggestion(small):
    small.write("templates/shared/plain-sheet.html", "{{ game.titel }}")
    [fault] = small.build_faults()
    assert "did you mean `title`?" in fault["message"]


@pytest.mark.parametrize("card", ["{title: A, only: {seats: [4]}}", '{title: A, copies: "${spare}"}'])
def test_a_deck_with_no_cards_is_a_warning(small, card):
    small.replace(GAME, "format: 1", "format: 1\naxes: {seats: {values: [4, 5, 6]}}")
    small.write("content/night-watch/rules.yaml", "day_minutes: 5\nspare: 0")
    small.write("content/night-watch/cards.yaml", f"cards: [{card}]")
    [warning] = small.check()
    where = " when seats is 5 or 6" if "only" in card else ""
    assert (warning.code, warning.message) == ("empty-deck", f"`roles` has no cards{where}")


def test_each_steps_into_a_list(small):
    small.write(
        "content/night-watch/lang.yaml", "suits: [{cards: [{title: A}]}, {id: b, cards: [{title: Bee}]}]"
    )
    small.replace(GAME, "format: 1", "format: 1\ndata: {lang: {file: lang.yaml}}")
    small.replace(GAME, "size: poker", "each: lang.suits.1.cards")
    assert "Bee" in small.html("night-watch")["roles"]
