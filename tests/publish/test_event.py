import pikepdf
import pytest
import viewers
from hypothesis import given
from hypothesis import strategies as st
from pseudo import CODE, english_in, pseudo_translate
from support import Scratch, page_texts

from tablepack.publish.event.head_count import nearest_head_counts, share

GAME = """\
format: 1
title: Relay
axes:
  story: {values: [flood, fire]}
  seats: {range: seats}
players:
  - {min: "${variant.seats}", max: "${variant.seats}"}
start_here:
  bring: [A timer, {text: A bucket, only: {story: [fire]}}]
components:
  - {id: guide, kind: sheet, audience: facilitator, source: guide.md}
  - {id: votes, kind: deck, audience: table, source: votes.yaml, copies: "${variant.seats}"}
  - {id: flames, kind: deck, audience: table, source: flames.yaml, only: {story: [fire]}}
"""
HEADING = "name: Away day\ndate: 2027-03-04\ngame: relay\n"
LONG_LABEL = (
    "Finance, Procurement and Internal Audit (second floor, by the east windows) with Zoë Łukasiewicz"
)


def relay(root):
    workspace = Scratch(root)
    workspace.write("content/relay/game.yaml", GAME)
    workspace.write("content/relay/rules.yaml", "seats: {min: 4, max: 8}")
    workspace.write("content/relay/guide.md", "# Guide\n\nThe ${variant.story} was no accident.")
    workspace.write(
        "content/relay/votes.yaml", "cards: [{title: Aye, text: For}, {title: Nay, text: Against}]"
    )
    workspace.write("content/relay/flames.yaml", "cards: [{title: Flame, text: Hot, back: Ember}]")
    return workspace


@pytest.fixture
def game(tmp_path):
    return relay(tmp_path)


def run(workspace, lines, *arguments):
    workspace.write("day.yaml", HEADING + lines)
    return workspace.run("event", "day.yaml", "--jobs", "1", *arguments)


def printed(workspace, lines, *arguments):
    result = run(workspace, lines, *arguments)
    assert result.exit_code == 0, result.output
    return {path.name: page_texts(path) for path in (workspace.root / "build/events/day").iterdir()}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    return printed(relay(tmp_path_factory.mktemp("room")), "people: 23")


def test_a_room_gets_one_job_for_each_audience_and_stock(room):
    assert set(room) == {"event-list.pdf", "facilitator-paper.pdf", "table-card.pdf"}
    assert "no accident" not in " ".join(room["table-card.pdf"] + room["event-list.pdf"])


def test_every_sheet_carries_its_tables_label(room):
    for name in ("facilitator-paper.pdf", "table-card.pdf"):
        labels = [[n for n in (1, 2, 3) if f"Table {n}" in page] for page in room[name]]
        assert labels == [[1], [1], [2], [2], [3], [3]]


def test_the_list_totals_what_is_in_the_files(room):
    [overview] = room["event-list.pdf"]
    cards = " ".join(room["table-card.pdf"])
    assert cards.count("Aye") == cards.count("Nay") == 23
    for total in (
        "23 players",
        "6 sheets of paper",
        "6 sheets of card",
        "Votes 46",
        "A timer × 3",
        "2027-03-04",
    ):
        assert total in overview
    assert "Table 3 7 Flood · 7 seats 2 2" in overview


def test_a_translated_room_has_no_english_but_what_was_typed(game):
    pseudo_translate(game, "relay")
    files = printed(game, "people: 9\nvariant: {story: fire}", "--language", CODE, "--sides", "fold")
    assert english_in(" ".join(files["event-list.pdf"])) == {"Away", "day"}
    assert english_in(files["facilitator-paper.pdf"][0]) == set()


def test_start_here_names_no_file_to_print(room):
    start = room["facilitator-paper.pdf"][0]
    assert "Start here" in start
    assert ".pdf" not in start
    assert "Print each file" not in start


def test_one_sided_tables_get_blank_backs_beside_two_sided_ones(game):
    tables = "tables: [{label: Dry, players: 4}, {label: Hot seat, players: 4, variant: {story: Fire}}]"
    files = printed(game, tables, "--sides", "short-edge", "--paper", "letter")
    assert [("Dry" in page, "Hot seat" in page, "Ember" in page) for page in files["table-card.pdf"]] == [
        (True, False, False),
        (False, False, False),
        (False, True, False),
        (False, False, False),
        (False, True, False),
        (False, True, True),
    ]
    assert "A timer × 2 ☐ A bucket × 1" in files["event-list.pdf"][0]
    with pikepdf.open(game.root / "build/events/day/table-card.pdf") as pdf, pdf.open_outline() as outline:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
        assert list(pdf.pages[0].mediabox) == [0, 0, 612, 792]
        starts = {item.title: pikepdf.Page(item.destination[0]).index for item in outline.root}
    assert starts == {"Dry · Votes": 0, "Hot seat · Votes": 2, "Hot seat · Flames": 4}


def test_long_labels_and_markup_print_as_typed(game):
    labels = [LONG_LABEL, "<b>*A*</b> ${x} {{ y }}"]
    files = printed(
        game, "tables:\n" + "".join(f"  - {{label: '{label}', players: 4}}\n" for label in labels)
    )
    for pages in files.values():
        assert all(label in " ".join(pages) for label in labels)


def test_a_game_that_gives_no_table_size_takes_a_list_but_no_head_count(small):
    small.write("day.yaml", HEADING.replace("relay", "night-watch") + "people: 12")
    assert "list the `tables`" in small.run("event", "day.yaml").output
    small.replace("day.yaml", "people: 12", "tables: [{players: 6}]")
    assert "1 table of 6" in small.run("event", "day.yaml", "--jobs", "1").output


def test_a_room_plays_one_variant_where_one_can_seat_it(game):
    sizes = [{"min": 3, "max": 6, "only": {"story": ["flood"]}}, {"min": 2, "max": 9}]
    game.edit("content/relay/game.yaml", lambda data: data.update(players=sizes))
    assert (
        "Table 1 4 Flood · 4 seats 2 1 ☐ Table 2 3 Flood" in printed(game, "people: 7")["event-list.pdf"][0]
    )


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        (
            "people: 3",
            "4:9",
            "a table seats 4 to 8, not counting its facilitator; a head count of 4 would work",
        ),
        ("people: 23\nvariant: {seats: 5}", "4:9", "a head count of 20 or 25 would work"),
        ("people: 900", "4:9", "cannot be seated at 100 tables"),
        ("people: many", "4:9", "should be a whole number"),
        ("peple: 8", "4:1", "did you mean `people`?"),
        ("", "1:1", "either `people` or `tables`"),
        ("people: 8\ntables: [{players: 8}]", "4:1", "not both"),
        ("people: 8\nvariant: {story: flod}", "5:18", "did you mean `flood`?"),
        ("people: 8\nvariant: {mode: quick}", "5:17", "no axis `mode`"),
        ("tables:\n- {players: 4}\n- {players: 9}", "6:13", "cannot seat 9 players"),
        ("tables:\n- {players: 4}\n- {players: 4, label: table 1}", "6:23", "two tables are labelled"),
        ("tables:\n- {players: 4, label: 会議}", "5:23", "which the fonts lack"),
        (f"tables:\n- {{players: 4, label: {'W' * 70}}}", "5:23", "overflows the head of the page"),
    ],
)
def test_a_fault_has_a_position_and_writes_nothing(game, lines, place, words):
    result = run(game, lines)
    assert result.exit_code == 1
    assert f"day.yaml:{place}\n" in result.output
    assert words in result.output
    assert not (game.root / "build/events").exists()


def test_an_unknown_game_or_file_is_named(game):
    game.write("day.yaml", HEADING.replace("relay", "rely") + "people: 8")
    assert "did you mean `relay`?" in game.run("event", "day.yaml").output
    assert game.run("event", "night.yaml").exit_code == 2


@pytest.mark.parametrize(
    ("people", "sizes", "tables"),
    [(23, range(4, 9), [8, 8, 7]), (9, range(4, 9), [5, 4]), (18, [4, 6, 8], [6, 6, 6]), (7, [4, 6], None)],
)
def test_head_counts_are_shared_evenly(people, sizes, tables):
    assert share(people, sizes) == tables


@given(st.integers(1, 100), st.sets(st.integers(1, 12), min_size=1))
def test_everyone_is_seated_or_told_what_would_work(people, sizes):
    if tables := share(people, sizes):
        assert sum(tables) == people
        assert set(tables) <= sizes
    else:
        nearest = nearest_head_counts(people, sizes)
        assert nearest
        assert all(share(count, sizes) for count in nearest)


def test_each_tables_forms_name_the_event_the_date_and_the_table(game):
    forms = "".join(
        f"  - {{id: {name}, layout: {name}, source: {name}.yaml, audience: table}}\n"
        for name in ("after-action-report", "feedback-form")
    )
    game.write("content/relay/game.yaml", GAME + forms)
    game.write("content/relay/feedback-form.yaml", "ratings: [It was fun.]")
    report = "{roles: [Runner], objectives: [{text: Run., moment: 1}], moments: [Start]}"
    game.write("content/relay/after-action-report.yaml", report)
    result = run(game, f"tables: [{{players: 4}}, {{players: 4, label: '{LONG_LABEL}'}}]")
    assert result.exit_code == 0, result.output
    long, first = sorted((game.root / "build/events/day/tables").iterdir())
    for folder, label in ((first, "Table 1"), (long, LONG_LABEL)):
        for name, half in (("after-action-report", ""), ("feedback-form", "bottom-")):
            wanted = {f"{half}event": "Away day", f"{half}date": "2027-03-04", f"{half}table": label}
            shown = viewers.shown_by_pdfium(folder / f"{folder.name}-table-{name}.pdf", wanted)
            assert {field: words.strip() for field, words in shown.items()} == wanted
