"""A wording file gives other words for a game's texts, and everything that reads the game sees them."""

import polib
import pytest
from previewing import Preview

WORDING = "content/acme/wording.yaml"
CARD = "Each night, ask to see one badge log."
DAY = "A day lasts ${day_minutes} minutes."


@pytest.fixture
def acme(small):
    for name, text in {
        "parent/game.yaml": "format: 1\ntitle: Parent\ncomponents:\n"
        "  - {id: roles, kind: deck, audience: table, source: cards.yaml}\n"
        "  - {id: guide, kind: sheet, audience: facilitator, source: guide.md}\n"
        "  - {id: note, kind: sheet, audience: table, template: note.html}\n",
        "parent/rules.yaml": "day_minutes: 5\n",
        "parent/cards.yaml": f"cards:\n  - {{title: Lock, text: '{CARD}'}}\n  - {{title: Key, text: Lock}}\n",
        "parent/guide.md": f"# Guide\n\n{DAY}\n\nThen vote.\n",
        "acme/game.yaml": "format: 1\nextends: parent\n",
        "branch/game.yaml": "format: 1\nextends: acme\n",
    }.items():
        small.write(f"content/{name}", text)
    small.write("templates/note.html", '<p>{{ _("Keep this") }} {{ ngettext("a key", "some keys", 2) }}</p>')
    return small


def entries(*pairs):
    return "".join(f'- was: "{was}"\n  now: "{now}"\n' for was, now in pairs)


def printed(workspace, game="acme", language=None):
    return " ".join(workspace.html(game, language).values())


def places(faults):
    return [(each.code, each.position.file, each.position.line) for each in faults]


def test_values_paragraphs_and_phrases_print_in_the_new_words(acme):
    pairs = [(CARD, "Ask for a log."), (DAY, "Talk for ${day_minutes|words} min."), ("Keep this", "Hold on")]
    acme.write(WORDING, entries(*pairs, ("some keys", "many fobs")))
    assert acme.check() == []
    page = printed(acme)
    assert all(
        each in page for each in ("Ask for a log.", "Talk for five min.", "Hold on many fobs", "Then vote")
    )
    assert "badge" not in page and "badge" in printed(acme, "parent")


def test_an_edition_of_an_edition_rewords_the_words_that_it_inherits(acme):
    acme.write(WORDING, entries((DAY, "One.\\n\\nTwo."), ("Key", "Fob"), ("Keep this", "Hold on")))
    pairs = [("Two.", "Second."), ("Then vote.", "Last."), ("Hold on", "Hang on")]
    acme.write("content/branch/wording.yaml", entries(*pairs))
    acme.write("content/branch/cards.yaml", "cards: [{title: Key, text: Ours}]")
    assert acme.check() == []
    page = printed(acme, "branch")
    assert "<p>One.</p>\n<p>Second.</p>\n<p>Last.</p>" in page and "Hang on" in page
    assert "Key" in page and "Fob" not in page, "a parent has no say in what its edition types"


def test_two_texts_can_change_places_and_one_place_can_be_named(acme):
    acme.write(WORDING, entries(("Key", "Lock")) + "- {was: Lock, now: Key, at: title}\n")
    cards = acme.game("acme").documents["roles.source"].data["cards"]
    assert [(each["title"], each["text"]) for each in cards] == [("Key", CARD), ("Lock", "Lock")]


def test_a_fault_is_reported_where_its_words_were_typed(acme):
    acme.write(
        WORDING, entries(("Key", "Fob"), ("Then vote.", "Vote ${nonesuch}."), (CARD, "Ask ${nobody}."))
    )
    acme.replace("content/parent/guide.md", "# Guide", "# Guide ${lost}")
    assert places(acme.check("acme")) == [
        ("unresolved-reference", WORDING, 4),
        ("unresolved-reference", WORDING, 6),
        ("unresolved-reference", "content/parent/guide.md", 1),
    ]


@pytest.mark.parametrize("game", ["acme", "branch"])
def test_an_entry_whose_text_has_gone_is_an_error(acme, game):
    acme.write(WORDING, entries(("Key", "Fob"), (CARD, "Ask for a log.")))
    acme.replace("content/parent/cards.yaml", "one badge", "a badge")
    [fault] = acme.check(game)
    assert places([fault]) == [("stale-override", WORDING, 3)] and fault.severity == "error"
    assert "ask to see a badge log" in fault.hint


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("# Nothing yet.\n", set()),
        (entries(("Key", "Fob"), ("Key", "Pass")), {"duplicate-key"}),
        ("- {was: Key, now: Fob, at: nowhere}", {"stale-override"}),
        ("- {was: Key}", {"missing-key"}),
        ("Key: Fob", {"wrong-type"}),
    ],
)
def test_a_bad_file_is_named(acme, text, codes):
    acme.write(WORDING, text)
    assert acme.codes("acme") == codes


def test_a_data_file_of_that_name_stays_data(acme):
    acme.write("content/acme/game.yaml", "format: 1\nextends: parent\ndata: {words: {file: wording.yaml}}")
    acme.write(WORDING, "greeting: Hello")
    assert acme.check("acme") == []


def test_it_is_the_new_words_that_are_translated(acme):
    acme.run("translate", "parent", "de")
    catalogue = polib.pofile(acme.root / "content/parent/locales/de.po")
    for entry in catalogue:
        entry.msgstr, entry.msgstr_plural = f"{entry.msgid} (de)", dict.fromkeys(entry.msgstr_plural, "de")
    catalogue.save()
    acme.write(WORDING, entries((CARD, "Ask for a log."), ("Keep this", "Hold on")))
    assert "badge" not in printed(acme, language="de"), "the old words must not come back in another language"
    acme.run("translate", "acme", "de")
    catalogue = polib.pofile(acme.root / "content/acme/locales/de.po")
    assert [each.msgid for each in catalogue] == ["Ask for a log.", "Hold on"]
    catalogue[0].msgstr, catalogue[1].msgstr = "Frag nach.", "Behalten"
    catalogue.save()
    assert "Frag nach." in (page := printed(acme, language="de")) and "Behalten" in page


def test_a_build_follows_each_change_to_it(acme):
    for words in ("Ask for a log.", "Ask for nothing."):
        acme.write(WORDING, entries((CARD, words)))
        assert words in acme.build("branch", "--paper", "a4").pack("branch").text("roles")


def test_the_preview_leads_each_word_to_the_file_that_gave_it(acme):
    acme.write(WORDING, entries((DAY, "One.\\n\\nTwo."), ("Key", "Fob"), ("Keep this", "Hold on")))
    guide, roles, note = (Preview(acme, each, "acme") for each in ("guide", "roles", "note"))
    found = [guide.places("Two."), guide.places("vote."), roles.places("Fob"), note.places("Hold")]
    assert [each[0].rpartition(":")[0] for each in found[:3]] == [
        "wording.yaml:2",
        "content/parent/guide.md:5",
        "wording.yaml:4",
    ]
    assert [each.rpartition(":")[0] for each in found[3]] == ["templates/note.html:1", "wording.yaml:6"]
