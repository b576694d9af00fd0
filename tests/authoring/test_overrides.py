"""What the preview says to write, to change a text that is inherited. Each test follows the advice."""

import shlex

import pytest
from previewing import GAME, Preview
from support import Scratch

from tablepack.resolve.game import ResolvedGame

CARDS = "content/client/cards.yaml"


def follow(workspace, source, old, new):
    override = source["override"]
    place = override["position"]
    file, lines = place["label"].split(":")[0], new.join(override["lines"].rsplit(old, 1))
    before = workspace.read(file).split("\n") if place["path"] else [""]
    line, column = before[place["line"] - 1], place["column"] - 1
    before[place["line"] - 1] = line[:column] + lines + line[column:]
    workspace.write(file, "\n".join(before))


@pytest.fixture
def edition(small):
    small.write(
        GAME + "cards.yaml",
        """cards:
  - {id: one, title: First, back: Back, text: "Wait: here.\\nThen go."}
  - {id: two, title: Second, back: Back, text: Run.}
""",
    )
    small.write("content/client/game.yaml", "format: 1\nextends: night-watch\ntitle: Client\n")
    return small


@pytest.mark.parametrize(
    "own",
    [
        None,
        "cards:\n  - id: two\n    title: Other\n",
        "cards:\n- id: two\n  title: Other",
        "cards:\n    -   id: one\n        title: Mine\n\n    # Next.\n    -   id: two\n        title: B\n",
        "cards:\n  - {id: one, title: Mine}\n",
        "cards: [{id: two, title: Other}]\n",
    ],
)
def test_the_lines_change_that_one_text_whatever_the_editions_file_holds(edition, own):
    if own:
        edition.write(CARDS, own)
    before = Preview(edition, "roles", "client")
    [source] = before.sources("Wait:")
    assert (source["override"]["owner"], bool(source["override"]["command"])) == ("night-watch", not own)
    follow(edition, source, "Wait", "Stay")
    after = Preview(edition, "roles", "client")
    assert (source["place"]["label"], "override" in after.sources("Stay:")[0]) == (
        GAME + "cards.yaml:2:48",
        False,
    )
    changed = [pair for pair in zip(before.words, after.words, strict=True) if pair[0] != pair[1]]
    assert [pair for pair in changed if ":" in pair[0]] == [("Wait:", "Stay:")]


def test_a_number_in_a_list_with_no_ids_takes_the_whole_list_with_each_only(edition):
    edition.write(GAME + "rules.yaml", "day_minutes: 5\nbeats: [7, {text: Rest, only: {seats: 5}}, Vote]\n")
    edition.edit(GAME + "game.yaml", lambda game: game.update(axes={"seats": {"values": [4, 5]}}))
    edition.write(GAME + "guide.md", "Wait ${beats.0} minutes.")
    follow(edition, Preview(edition, "guide", "client").sources("7")[-1], "7", "8")
    game = edition.game("client")
    beats = [ResolvedGame(game, each).public.rules["beats"] for each in game.variants()]
    assert beats == [[8, "Vote"], [8, "Rest", "Vote"]]


def test_a_paragraph_and_a_text_with_no_id_are_reworded_each_in_its_one_place(edition):
    edition.write(GAME + "guide.md", "# Guide\n\nWait here.\n\nWait here.\n")
    edition.edit(GAME + "game.yaml", lambda game: game.update(start_here={"bring": ["A timer", "Pens"]}))
    edition.write("content/client/wording.yaml", "# Our words.\n")
    follow(edition, Preview(edition, "guide", "client").sources("Wait", 1)[0], "now: Wait", "now: Stay")
    follow(edition, Preview(edition, "start-here", "client").sources("timer")[0], "timer", "clock")
    guide = Preview(edition, "guide", "client")
    assert guide.words[2:6] == ["Wait", "here.", "Stay", "here."]
    assert (guide.places("Wait"), guide.places("Stay")) == ([GAME + "guide.md:3:1"], ["wording.yaml:3:8"])
    assert Preview(edition, "start-here", "client").places("clock") == ["wording.yaml:6:10"]


def test_a_rule_and_the_text_that_refers_to_it_each_say_whose_they_are(edition):
    edition.write(
        "templates/shared/plain-sheet.html", "{% if rules['day_minutes'] %}{{ source|markdown }}{% endif %}"
    )
    edition.write(GAME + "guide.md", "Wait ${day_minutes} minutes.")
    preview = Preview(edition, "guide", "client")
    assert "override" not in preview.sources("FACILITATOR", -1)[0], "a label is no one text"
    text, rule = preview.sources("5")
    assert rule["override"]["lines"] == "day_minutes: 5\n"
    follow(edition, rule, "5", "9")
    text, rule = Preview(edition, "guide", "client").sources("9")
    assert ("override" in text, "override" in rule) == (True, False)


def test_an_inherited_translation_is_changed_by_an_entry_of_ones_own(edition):
    edition.write(
        GAME + "locales/de.po",
        '#: cards.yaml:3\nmsgid "Run."\nmsgstr ""\n"Lauf."\n\nmsgid "Back"\nmsgstr "B"\n',
    )
    follow(edition, Preview(edition, "roles", "client", "de").sources("Lauf.")[0], "Lauf", "Renn")
    assert "Renn." in Preview(edition, "roles", "client", "de").words


def test_a_new_workspace_is_told_how_to_change_a_bundled_story_and_a_bundled_template(tmp_path):
    workspace = Scratch(tmp_path)
    assert workspace.run("init", tmp_path).exit_code == 0
    preview = Preview(workspace, "injects", "change-of-details")
    word, source = next(
        (word.text, source)
        for word in preview.view.pages[0].picture.words
        for source in preview.sources(word.text)[:1]
        if word.text.isalpha() and source["role"] == "Typed here"
    )
    assert source["place"]["label"].startswith("bundled/content/change-of-details/")
    assert source["override"]["owner"] == "the bundled change-of-details"
    follow(workspace, source, word, "Zebra")
    assert "Zebra" in Preview(workspace, "injects", "change-of-details").words

    [source] = preview.sources("DECIDE")
    assert workspace.run(*shlex.split(source["override"]["command"])[1:]).exit_code == 0
    [source] = preview.sources("DECIDE")
    assert "override" not in source
    assert source["place"]["path"].startswith(tmp_path.as_posix())


def test_a_bundled_templates_phrase_is_reworded_and_an_edition_of_that_can_reword_it_again(tmp_path):
    workspace = Scratch(tmp_path)
    for game, parent, old, new in [
        ("ours", "stop-the-line", "Payoff", "Takings"),
        ("theirs", "ours", "Takings", "Loot"),
    ]:
        workspace.write(f"content/{game}/game.yaml", f"format: 1\nextends: {parent}\n")
        sources = Preview(workspace, "track-board", game).sources(old)
        follow(workspace, sources[-1], old, new)
        assert Preview(workspace, "track-board", game).places(new)[-1] == "wording.yaml:2:8"
