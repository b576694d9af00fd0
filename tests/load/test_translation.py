"""A game goes to a PO file and comes back in print, with its numbers live and its secrets kept."""

import json

import polib
import pytest

from tablepack.check.workspace import check_workspace
from tablepack.locale.formatters import formatted
from tablepack.locale.language import Language
from tablepack.workspace import Workspace

HOME = "content/night-watch/"
PO = HOME + "locales/de.po"
DAY = "Deal one card to each player, face down. A day lasts ${day_minutes} minutes and ends in a vote."


def catalogue(workspace, file=PO):
    return polib.pofile(workspace.read(file))


def fill_in(workspace, file=PO, **special):
    entries = catalogue(workspace, file)
    for entry in entries:
        entry.msgstr = special.get(
            entry.msgid, entry.msgid.replace("e", "ë").replace("day_minutës", "day_minutes")
        )
    workspace.write(file, str(entries))


@pytest.fixture
def german(small):
    assert small.run("translate", "night-watch", "DE").exit_code == 0
    fill_in(small, **{DAY: "Ein Tag dauert ${day_minutes|words:feminine|plural:Minute,Minuten}."})
    return small


def test_the_file_has_the_words_with_their_places_and_no_names(german):
    entries = {entry.msgid: entry for entry in catalogue(german)}
    assert {"Night Watch", "Analyst", "Roles", DAY} <= set(entries)
    assert not {"analyst", "poker", "cards.yaml", "table"} & set(entries)
    assert entries[DAY].occurrences == [(HOME + "guide.md", "3")]
    assert ["SECRET" in entries[text].comment for text in (DAY, "Analyst")] == [True, False]
    assert catalogue(german).metadata["Plural-Forms"].startswith("nplurals=2")


def test_it_prints_in_that_language_with_live_numbers(german):
    german.write(HOME + "rules.yaml", "day_minutes: 1")
    assert german.check() == []
    pack = german.build("--language=de", "--paper=a4").pack("night-watch")
    assert (pack.entry["language"], pack.entry["zip"]) == ("de", "night-watch/night-watch-de-a4.zip")
    assert "Ein Tag dauert eine Minute." in pack.text("guide")
    assert "Enginëër" in pack.text("roles") and "Rolës" in pack.text("roles")


def test_a_changed_text_keeps_its_translation_for_review(german):
    german.replace(HOME + "guide.md", "face down", "face up")
    german.replace(HOME + "cards.yaml", "title: Engineer", "title: Caretaker")
    assert "2 to review" in german.run("translate", "night-watch", "de").stderr
    entry = catalogue(german).find(DAY.replace("down", "up"))
    assert (entry.fuzzy, entry.previous_msgid, entry.msgstr[:7]) == (True, DAY, "Ein Tag")
    [warning] = german.check()
    assert (warning.code, warning.message[:4], "2 marked" in warning.message) == (
        "untranslated",
        "2 of",
        True,
    )
    before = german.read(PO)
    german.run("translate", "night-watch", "de")
    assert german.read(PO) == before


@pytest.mark.parametrize(
    "text",
    [
        "Ein Tag dauert 5 Minuten.",
        "${day_minutes} ${secret}",
        "${day_minutes|plural:Frage}",
        "${day_minutes} [a](#b)",
    ],
)
def test_a_lost_or_added_reference_is_an_error_at_its_line(german, text):
    fill_in(german, **{DAY: text})
    [fault] = german.check()
    assert (fault.code, fault.position.file) == ("bad-translation", PO)
    assert german.read(PO).split("\n")[fault.position.line - 1] == f'msgstr "{text}"'


def test_a_translation_that_overflows_is_blamed(german):
    fill_in(german, **{"Keep the lights on, and vote by day.": "Wort " * 300})
    assert [(fault["code"], fault["file"]) for fault in german.build_faults("--language=de")] == [
        ("overflow", PO)
    ]


def test_a_fault_in_a_later_paragraph_is_at_its_own_entry(german):
    fill_in(german, **{DAY: "${day_minutes|wrods}"})
    [fault] = german.build_faults("--language=de")
    assert "wrods" in german.read(fault["file"]).splitlines()[fault["line"] - 1]


def test_expressions_compare_the_words_as_they_were_written(german):
    german.replace(
        HOME + "game.yaml", "format: 1", "format: 1\ncomputed:\n  n: count(roles, title='Engineer')"
    )
    german.write(HOME + "guide.md", "${n} ${n}")
    assert "4 4" in german.build("--language=de", "--paper=a4").pack("night-watch").text("guide")


def test_an_edition_inherits_translations_and_adds_its_own(german):
    german.write("content/child/game.yaml", "format: 1\nextends: night-watch\ntitle: Day Watch")
    german.run("translate", "child", "de")
    assert [entry.msgid for entry in catalogue(german, "content/child/locales/de.po")] == ["Day Watch"]
    fill_in(german, "content/child/locales/de.po", **{"Day Watch": "Tagwache"})
    text = german.build("child", "--language=de", "--paper=a4").pack("child").text("guide")
    assert "Tagwache" in text and "fünf Minuten" in text


def test_a_language_that_a_game_lacks(german):
    assert german.run("build", "--language=fr").exit_code == 2
    result = german.run("build", "night-watch", "--language=fr", "--format=json")
    assert "tablepack translate night-watch fr" in json.loads(result.stdout)["diagnostics"][0]["hint"]


@pytest.mark.parametrize(
    ("code", "value", "steps", "text"),
    [
        ("de", 3, "words|plural:Frage,Fragen", "drei Fragen"),
        ("fr", 0, "plural:carte,cartes", "0 carte"),
        ("pl", 5, "plural:karta,karty,kart", "5 kart"),
        ("pl", 3, "plural:karta,karty,kart", "3 karty"),
        ("ja", 2, "plural:枚", "2 枚"),
        ("es", [1, 2, 3], "or", "1, 2 o 3"),
        ("de", -1.5, "signed", "−1,5"),
        ("fr", [True, False], "or", "oui ou non"),
        ("zz", [2, 3], "words", "2 and 3"),
    ],
)
def test_numbers_and_lists_follow_the_language(code, value, steps, text):
    assert formatted(value, steps.split("|"), Language(code)) == text


@pytest.mark.parametrize(("code", "faults"), [("fr", []), ("es", []), ("pl", ["bad-translation"])])
def test_a_noun_needs_only_the_forms_in_everyday_use(small, code, faults):
    small.run("translate", "night-watch", code)
    fill_in(small, f"{HOME}locales/{code}.po", **{DAY: "${day_minutes|plural:minute,minutes}"})
    found = check_workspace(Workspace.open(small.root, code))[1]
    assert [each.code for each in found if "plural:" in each.message] == faults


def test_a_secret_is_never_offered_as_the_translation_of_a_public_text(german):
    german.write(HOME + "guide.md", "Play.")
    german.replace(HOME + "cards.yaml", "Keep the lights on, and vote by day.", DAY.replace("down", "up"))
    german.run("translate", "night-watch", "de")
    assert "Ein Tag" not in catalogue(german).find(DAY.replace("down", "up")).msgstr


def test_a_per_cent_sign_in_a_phrase_stays_one():
    german = Language("de", {"Half of %(what)s": ["50 % von %(what)s, 5 %%"]})
    assert german.say("Half of %(what)s", what="x") == "50 % von x, 5 %"


def test_checks_on_english_prose_leave_other_languages_alone(small):
    small.write(HOME + "guide.md", "Une journée dure 5 minutes.")
    assert small.codes() == {"typed-number"}
    small.replace(HOME + "game.yaml", "format: 1", "format: 1\nlanguage: fr")
    assert small.check() == []


def test_an_edition_written_in_another_language_takes_its_parents_translation(german):
    german.write("content/kind/game.yaml", "format: 1\nextends: night-watch\nlanguage: de\ntitle: Tagwache")
    assert german.check() == []
    assert "0 to do" in german.run("translate", "kind", "de").stderr
    pack = german.build("kind", "--paper=a4").pack("kind")
    assert pack.entry["zip"] == "kind/kind-a4.zip"
    assert "Tagwache" in pack.text("guide") and "fünf Minuten" in pack.text("guide")


def test_a_phrase_that_a_template_gains_is_counted(german):
    german.write("templates/watch/guide.html", '{{ _("Good night") }}{{ source|markdown }}')
    german.edit(HOME + "game.yaml", lambda game: game["components"][1].update(template="watch/guide.html"))
    [warning] = german.check()
    assert warning.message.startswith("1 of") and "(2 words)" in warning.message


def test_a_faulty_translation_does_not_stop_the_source_language(german):
    german.write(PO, "nonsense")
    assert german.codes() == {"bad-translation"}
    assert check_workspace(Workspace.open(german.root))[1] == []


@pytest.mark.parametrize("added", ['msgid "New"\nmsgstr "Neu', 'msgid "Analyst"\nmsgstr "Anders"'])
def test_an_unclosed_text_or_a_second_translation_is_an_error_at_its_line(german, added):
    german.write(PO, f"{german.read(PO)}\n{added}\n")
    [fault] = german.check()
    assert (fault.code, fault.position.line) == ("bad-translation", german.read(PO).count("\n"))
