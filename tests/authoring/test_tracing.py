"""From a printed word to its file."""

from dataclasses import replace
from pathlib import Path

import pytest
from previewing import GAME, UNKNOWN, Preview
from support import CHECKOUT

from tablepack.authoring.preview.pickers import choose
from tablepack.authoring.preview.proof import Proof
from tablepack.authoring.preview.tracing.letters import reading_order
from tablepack.authoring.preview.tracing.marks import TemplateLine
from tablepack.authoring.preview.tracing.tracer import Tracer
from tablepack.check.workspace import check_workspace
from tablepack.render.renderer import Look, Renderer
from tablepack.workspace import Workspace

SHEET = "templates/shared/plain-sheet.html"


def test_repeated_words_links_and_nested_references_lead_to_their_own_lines(small):
    small.write(GAME + "rules.yaml", "day_minutes: 5\nspan: about ${day_minutes|words} minutes\n")
    small.write(
        GAME + "cards.yaml",
        """cards:
  - title: Twin
    back: Back
    text: >-
      The same words again, and
      the same **words** [again](https://example.org/words), :key: then
      words for ${span}.
  - {title: Twin, back: Back, text: Other words.}
""",
    )
    places = Preview(small, "roles").places
    assert [places("words", n) for n in range(3)] == [[f"cards.yaml:{at}"] for at in ("5:16", "6:18", "7:7")]
    assert places("five") == ["cards.yaml:7:17", "rules.yaml:2:13", "rules.yaml:1:14"]
    assert [places("Twin", n) for n in range(2)] == [["cards.yaml:2:12"], ["cards.yaml:8:13"]]
    assert [places("Back", n) for n in range(2)] == [["cards.yaml:3:11"], ["cards.yaml:8:25"]]


def test_a_templates_own_words_and_filtered_or_joined_texts(small):
    small.write(GAME + "rules.yaml", "day_minutes: 5\nlives: 5\nmotto: Trust nobody\nkind: dot\n")
    small.write(
        SHEET,
        """{% macro colour() %}{{ colours.main }}{% endmacro %}
<h1 style="letter-spacing: 0.15em; color: {{ (colour()|shades).line }}">Remember</h1>
<p>You each have {{ rules.lives }} lives,
and {{ rules.lives|signed }} luck.</p>
<p>{{ rules.motto|upper }} {{ rules.day_minutes * 9 }}</p>
<p>{{ "Draw a " ~ rules.kind if rules.kind == "dot" }}</p>
<p>{{ _("Allow %(n)d", n=rules.day_minutes) }} {{ _("Decide") }}</p>
<ol><li>Last</li></ol>""",
    )
    places = Preview(small, "guide").places
    assert [places(each) for each in ("Remember", "luck.", "Draw", "Allow")] == [
        [f"{SHEET}:{line}:1"] for line in (2, 4, 6, 7)
    ]
    assert [places(*each) for each in (("5", 0), ("+5", 0), ("5", 1), ("NOBODY", 0), ("dot", 0))] == [
        [f"rules.yaml:{at}"] for at in ("2:8", "2:8", "1:14", "3:14", "4:7")
    ]
    assert places("Decide") == [f"{SHEET}:7:1"]
    assert places("45") == [UNKNOWN, f"{SHEET}:5:1"]
    assert places("1.") == [UNKNOWN]


def test_equal_numbers_in_a_drawing_lead_each_to_its_own_rule(small):
    small.write(GAME + "rules.yaml", "day_minutes: 5\nlives: 5\n")
    small.write(
        SHEET,
        """<svg width="200" height="50" font-family="Source Sans Pro">
<text x="150" y="30">{{ rules.lives }}</text><text x="10" y="30">{{ rules.day_minutes }}</text></svg>""",
    )
    preview = Preview(small, "guide")
    fives = [word.area.left for word in preview.view.pages[0].picture.words if word.text == "5"]
    from_the_left = [preview.places("5", fives.index(left)) for left in sorted(fives)]
    assert from_the_left == [["rules.yaml:1:14"], ["rules.yaml:2:8"]]


def test_where_marks_change_the_text_its_source_is_not_known_and_the_rest_still_is(small):
    small.write(GAME + "rules.yaml", "day_minutes: 5\nmotto: Trust nobody\n")
    small.write(SHEET, "<p>Before {{ rules.motto[6:] }} x\nafter</p>")
    places = Preview(small, "guide").places
    assert [places(each) for each in ("Before", "after")] == [[f"{SHEET}:{line}:1"] for line in (1, 2)]
    small.write(SHEET, "<p>Before {{ rules.motto.replace('Trust nobody', 'Relax') }}</p>")
    assert Preview(small, "guide").places("Relax") == [UNKNOWN]


def test_a_word_is_found_on_a_page_that_lies_sideways_and_where_it_is_itself_turned(small):
    small.edit(
        GAME + "game.yaml", lambda game: game["components"][1].update(orientation="landscape", sides=2)
    )
    turned = '<p style="width: 20mm; margin: 30mm; transform: rotate(180deg)">Same</p>'
    small.write(SHEET, f'<p>Same</p>\n{turned}\n<p style="break-before: page">Same</p>')
    places = Preview(small, "guide").places
    assert sorted(places("Same", n) for n in range(3)) == [[f"{SHEET}:{line}:1"] for line in (1, 2, 3)]


def test_start_here_and_the_margins(small):
    run_sheet = [{"minutes": 5, "what": "Talk for ${day_minutes|words} minutes"}]
    small.edit(GAME + "game.yaml", lambda game: game.update(start_here={"run_sheet": run_sheet}))
    preview = Preview(small, "start-here")
    assert preview.places("five")[1:] == ["rules.yaml:1:14"]
    assert preview.places("Keep") == ["One of tablepack’s own phrases"]
    assert "label" in preview.sources("FACILITATOR", -1)[0]["role"]


def test_a_template_that_has_become_endless_since_the_page_was_drawn_is_given_up(small):
    preview = Preview(small, "guide")
    small.write(SHEET, "{% for n in range(9999) %}" * 3 + "x" + "{% endfor %}" * 3)
    assert preview.places("Deal") == [UNKNOWN]


def test_a_renamed_file_does_not_lead_to_the_bundled_copy(small):
    preview = Preview(small, "roles")
    (small.root / GAME / "cards.yaml").rename(small.root / GAME / "deck.yaml")
    [source] = preview.sources("Analyst")
    assert (source["place"]["path"], "override" in source) == ("", False)


def test_a_spreadsheets_word_leads_to_its_cell_and_opens_at_the_files_own_line(small):
    (small.root / GAME / "cards.yaml").unlink()
    small.replace(GAME + "game.yaml", "cards.yaml", "cards.csv")
    small.write(GAME + "cards.csv", 'title,text,back\nOne,"Wait\n\nhere.",Back\nTwo,Run away.,Back\n')
    [place] = [each["place"] for each in Preview(small, "roles").sources("away.")]
    assert (place["label"], place["line"]) == (GAME + "cards.csv, row 3, column B", 5)


def test_a_translation_opens_first_and_its_words_lead_to_their_entries(small):
    small.write("content/another/game.yaml", "format: 1\ntitle: Another\ncomponents: []\n")
    small.write(
        GAME + "guide.md", "<!-- waive typed-number: wait -->\n" * 2 + "I wait\n\nThen wait.\n\nGo big.\n"
    )
    small.write(SHEET, "<p>{{ _('Keep this hidden') }}</p><p>{{ game.title|upper }}</p>{{ source|markdown }}")
    entries = {"Go big.": "Geh groß.", "Night Watch": "Große Wache", "Keep this hidden": "Gut verbergen"}
    small.write(GAME + "locales/de.po", "".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in entries.items()))
    preview = Preview(small, "guide", language="de")
    assert [preview.places(each) for each in ("groß.", "WACHE", "verbergen", "wait.")] == [
        ["locales/de.po:2:13"],
        ["locales/de.po:5:15"],
        [f"{SHEET}:1:1", "locales/de.po:8:1"],
        ["guide.md:5:6"],
    ]
    assert dict(Preview(small, "", game="", language="de").view.chosen)["game"] == "night-watch"


def test_a_sentence_reads_on_past_the_labels_and_headings_between_two_pages(small):
    rows = "".join(f"| a{n} |\n" for n in range(60))
    small.write(GAME + "guide.md", f"| Heading |\n|---|\n{rows}")
    pages = Preview(small, "guide").view.pages
    words = [pages[page].picture.words[word].text for page, word in reading_order(pages)]
    assert len(pages) > 1
    assert " ".join(["Heading", *(f"a{n}" for n in range(60))]) in " ".join(words)


def line_at(source):
    return Path(source["place"]["path"]).read_text(encoding="utf-8").split("\n")[source["place"]["line"] - 1]


def test_short_words_on_the_shipped_pages_lead_to_their_own_lines(workspace):
    card = Preview(workspace, "role-cards", "malware-management", "de").sources("ZUSAGEN")
    assert line_at(card[-1]).casefold() == 'msgstr "zusagen"'
    slide = Preview(workspace, "slides", "stop-the-line").sources("Stage")
    assert "Stage" in line_at(slide[-1])
    mat = Preview(workspace, "triangle-mat", "malware-management")
    assert mat.sources("12")[-1]["name"] == "triangle.total"
    assert mat.places("5")[0] == UNKNOWN, "the template counts the spaces"
    assert "points" in line_at(mat.sources("5")[1])


@pytest.mark.parametrize(
    ("name", "language"), [("change-of-details", None), ("stop-the-line", None), ("malware-management", "de")]
)
def test_nearly_every_letter_of_a_shipped_game_has_a_source_and_the_real_page_has_no_mark(name, language):
    [game], _ = check_workspace(workspace := Workspace.open(CHECKOUT, language), [name])
    first = choose(game, renderer := Renderer(workspace, Look.of(game)), {})
    resolved, known = first.typeset.resolved, []
    for component in resolved.components:
        rendered = renderer.component(resolved, component)
        tracer = Tracer(Proof(replace(first, component=component), rendered, [], []))
        own = [chain for n in range(len(rendered.fragments)) for chain in tracer.origins(n)]
        assert all(own), component.id
        known += [not isinstance(chain[-1], TemplateLine) or chain[-1].is_typed for chain in own]
        assert renderer.component(resolved, component).fragments == rendered.fragments
    assert sum(known) / len(known) > 0.97
