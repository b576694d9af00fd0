"""From a printed word to its file, and what counts as a change to a page."""

import pytest

from tablepack.authoring.differences import differences
from tablepack.authoring.preview.previewer import Previewer
from tablepack.authoring.preview.replies import Replies
from tablepack.authoring.preview.saves import Saves
from tablepack.cache.jobs import JobRunner
from tablepack.cache.store import Cache
from tablepack.workspace import Workspace

GAME = "content/night-watch/"


def shown(workspace, component, game="night-watch"):
    runner = JobRunner(Cache(workspace.root / "cache"), jobs=1)
    previewer = Previewer(Workspace.open(workspace.root), runner, Saves())
    view = previewer.view({"game": game, "component": component})
    assert view.diagnostics == []
    return previewer, view


def tracer(workspace, component, game="night-watch"):
    previewer, view = shown(workspace, component, game)
    picture, replies = view.pages[0].picture, Replies(previewer.workspace, list)

    def trace(text, number=0):
        index = [n for n, word in enumerate(picture.words) if word.text == text][number]
        return [replies.source(each, game) for each in previewer.trace(dict(view.chosen), picture.key, index)]

    return trace


def places(sources):
    return [each["place"]["label"].removeprefix(GAME) for each in sources]


def test_repeated_words_links_and_nested_references_lead_to_their_own_lines(small):
    small.write(GAME + "rules.yaml", "day_minutes: 5\nspan: about ${day_minutes|words} minutes\n")
    small.write(
        GAME + "cards.yaml",
        """cards:
  - title: Twin
    back: Back
    text: >-
      The same words again, and
      the same **words** [again](https://example.org/words), then
      words for ${span}.
  - {title: Twin, back: Back, text: Other words.}
""",
    )
    trace = tracer(small, "roles")
    assert [places(trace("words", n)) for n in range(3)] == [
        [f"cards.yaml:{at}"] for at in ("5:16", "6:18", "7:7")
    ]
    assert places(trace("five")) == ["cards.yaml:7:17", "rules.yaml:2:7", "rules.yaml:1:14"]
    assert [places(trace("Twin", n)) for n in range(2)] == [["cards.yaml:2:12"], ["cards.yaml:8:13"]]


def test_a_templates_own_words_and_numbers_and_filtered_text(small):
    small.write(GAME + "rules.yaml", "day_minutes: 5\nlives: 5\nmotto: Trust nobody at all\n")
    sheet = "templates/shared/plain-sheet.html"
    small.write(
        sheet,
        """<h1 style="letter-spacing: 0.15em">Remember</h1>
<p>You each have {{ rules.lives }} lives.</p>
<p>{{ rules.motto|upper }}</p><p>{{ rules.day_minutes * 9 }}</p>""",
    )
    trace = tracer(small, "guide")
    assert places(trace("Remember")) == [f"{sheet}:1:36"]
    assert places(trace("5"))[0] == "rules.yaml:2:8"
    assert places(trace("NOBODY")) == ["rules.yaml:3:14"]
    assert places(trace("45")) == ["rules.yaml:1:14", f"{sheet}:1:1"]


def test_a_number_leads_to_the_value_that_it_shows_and_to_no_other_of_the_same_size(small):
    small.write(GAME + "cards.yaml", "cards:\n- {gain: 1, loss: 1}\n- {gain: 1, loss: 2}\n")
    small.replace(GAME + "game.yaml", "size: poker", "template: odds.html")
    small.write(
        "templates/odds.html",
        "{% block front %}<p>Round 1</p><p>Gain {{ card.gain }}</p>"
        "<p>Lose {{ card['loss'] }}</p>{% endblock %}",
    )
    trace = tracer(small, "roles")
    assert [places(trace("1", n))[0] for n in (1, 2, 4)] == [
        f"cards.yaml:{at}" for at in ("2:10", "2:19", "3:10")
    ]
    assert places(trace("1"))[0].startswith("templates/odds.html")


def test_a_number_on_a_sheet_leads_to_the_record_that_it_is_printed_beside(small):
    small.write(
        GAME + "options.yaml",
        """- {outcome: {text: The pumps stay on all night.}, cost: 2}
- {outcome: {text: The town wakes up without water.}, cost: 2}
""",
    )
    run_sheet = [{"minutes": "${day_minutes}", "what": "Talk about the night before"}]
    data = {"options": {"file": "options.yaml"}}
    small.edit(GAME + "game.yaml", lambda game: game.update(data=data, start_here={"run_sheet": run_sheet}))
    small.write(
        "templates/shared/plain-sheet.html",
        "{% for each in options %}<p>{{ each.outcome.text }} Pay {{ each.cost }}</p>{% endfor %}",
    )
    trace = tracer(small, "guide")
    assert [places(trace("2", n))[0] for n in (0, 1)] == ["options.yaml:1:57", "options.yaml:2:61"]
    assert "rules.yaml:1:14" in places(tracer(small, "start-here")("5", -1))


def test_short_wording_is_found_and_keys_and_ids_are_not_taken_for_it(small):
    small.write(GAME + "rules.yaml", "day_minutes: 5\nicon: dot\nid: the-long-night\ntitle: The long night\n")
    sheet = "templates/shared/plain-sheet.html"
    small.write(
        sheet,
        """<h1 id="{{ rules.id }}">{{ rules.title }}</h1>
{% if "earns" not in rules %}
<p>{{ _("Do") }} {{ "this"|upper }}</p>
<p>{{ _("Allow twice that.") if false }}</p>
<p>{{ _("Earns") }} {{ 3 + 4 }}</p>
<p>{{ _("Allow %(n)s", n=9) }}</p>{% endif %}""",
    )
    trace = tracer(small, "guide")
    assert places(trace("long")) == ["rules.yaml:4:12"]
    assert [places(trace(text)) for text in ("Do", "Earns", "Allow")] == [
        [f"{sheet}:{line}:10"] for line in (3, 5, 6)
    ]


def test_a_renamed_file_does_not_lead_to_the_bundled_copy(small):
    trace = tracer(small, "roles")
    (small.root / GAME / "cards.yaml").rename(small.root / GAME / "deck.yaml")
    place = trace("Analyst")[0]["place"]
    assert (place["path"], place["is_bundled"]) == ("", False)


def test_a_spreadsheets_word_leads_to_its_cell(small):
    (small.root / GAME / "cards.yaml").unlink()
    small.replace(GAME + "game.yaml", "cards.yaml", "cards.csv")
    small.write(GAME + "cards.csv", "title,text,back\nOne,Wait here.,Back\nTwo,Run away.,Back\n")
    assert places(tracer(small, "roles")("away.")) == ["cards.csv, row 3, column B"]


def test_a_translation_opens_first_and_its_words_lead_to_their_entries(small):
    small.write("content/another/game.yaml", "format: 1\ntitle: Another\ncomponents: []\n")
    small.write(
        "templates/night-watch/own.html", "<p>{{ _('Keep this sheet hidden') }}</p><p>{{ game.title }}</p>"
    )
    own = {"id": "own", "kind": "sheet", "audience": "table", "template": "night-watch/own.html"}
    small.edit(GAME + "game.yaml", lambda game: game["components"].insert(0, own))
    entries = {"Night Watch": "Nachtwache", "Keep this sheet hidden": "Dieses Blatt verbergen"}
    small.write(GAME + "locales/de.po", "".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in entries.items()))
    previewer = Previewer(
        Workspace.open(small.root, "de"), JobRunner(Cache(small.root / "cache"), 1), Saves()
    )
    view = previewer.view({})
    found = [previewer.trace(dict(view.chosen), view.pages[0].picture.key, n)[0].position for n in (1, 3)]
    assert [(at.file, at.line) for at in found] == [(GAME + "locales/de.po", line) for line in (5, 2)]


def test_inherited_text_names_the_game_that_it_came_from(small):
    small.write("content/client/game.yaml", "format: 1\nextends: night-watch\ntitle: Client\n")
    small.write("content/client/rules.yaml", "day_minutes: 9\n")
    sources = tracer(small, "guide", "client")("9")
    assert places(sources) == ["guide.md:3:54", "content/client/rules.yaml:1:14"]
    assert [each["inherited_from"] for each in sources] == ["night-watch", ""]


def outlined(workspace, component, edit):
    """The words in each outline: before, and after."""
    before = [page.picture for page in shown(workspace, component)[1].pages]
    edit()
    after = [page.picture for page in shown(workspace, component)[1].pages]
    return [
        [
            " ".join(word.text for word in page.words if area.holds(*word.area.centre))
            for page in pages
            for area in outlines[page.key]
        ]
        for pages, outlines in zip((before, after), differences(before, after), strict=True)
    ]


def test_a_new_card_is_outlined_and_those_that_it_pushed_along_are_not(small):
    cards = [{"title": f"Card {n}", "text": "Wait.", "back": "Back"} for n in range(10)]
    small.edit(GAME + "cards.yaml", lambda deck: deck.update(cards=cards))
    new = {"title": "New", "text": "Go.", "back": "Back"}
    was, now = outlined(
        small, "roles", lambda: small.edit(GAME + "cards.yaml", lambda deck: deck["cards"].insert(0, new))
    )
    assert (was, [words.split()[0] for words in now]) == ([], ["New", "Back"])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Step 3 ", "Fresh.\n\nStep 3 ", [[""], ["Fresh."]]),
        ("Step 3 is", "Step 3 was", [["is"], ["was"]]),
        ("Step 3 is", "Step 3 *is*", [["is to wait."], ["is to wait."]]),
    ],
)
def test_text_that_only_flows_on_is_not_outlined_and_nor_is_the_stamp(small, old, new, expected):
    small.write(GAME + "guide.md", "".join(f"Step {n} is to wait.\n\n" for n in range(45)))
    assert outlined(small, "guide", lambda: small.replace(GAME + "guide.md", old, new)) == expected
