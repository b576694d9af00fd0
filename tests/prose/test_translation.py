"""A game goes to a PO file and comes back in print, with its numbers live and its secrets kept."""

import json
import re

import polib
import pytest
from pseudo import words_of

from tablepack.check.workspace import check_workspace
from tablepack.resolve.game import ResolvedGame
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


def translate(workspace, code, words, game="night-watch", **header):
    """Leave each other text as it is, and give the file any header fields."""
    assert workspace.run("translate", game, code).exit_code == 0
    entries = catalogue(workspace, file := f"content/{game}/locales/{code}.po")
    for entry in entries:
        entry.msgstr = words.get(entry.msgid, entry.msgid)
        entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, entry.msgid_plural)
    entries.metadata |= {name.replace("_", "-"): value for name, value in header.items()}
    workspace.write(file, str(entries))


FOUR_FORMS = "nplurals=4; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : n%1!=0 ? 2 : 3;"


@pytest.mark.parametrize(
    ("count", "words"), [(1, "1 karta"), (3, "3 karty"), (10, "10 karet"), (1.5, "1,5 část")]
)
def test_plurals_follow_the_files_own_rule(small, count, words):
    small.write(HOME + "rules.yaml", f"day_minutes: {count}")
    translate(small, "cs", {DAY: "${day_minutes|plural:karta,karty,část,karet}"}, Plural_Forms=FOUR_FORMS)
    assert small.check() == []
    assert words in small.html("night-watch", "cs")["guide"]


@pytest.mark.parametrize(
    "rule",
    ["nplurals=INTEGER; plural=EXPRESSION;", "nplurals=2; plural=n;", "nplurals=2; plural=1/n;", "two"],
)
def test_a_plural_rule_that_does_not_work_is_an_error_at_its_line(small, rule):
    translate(small, "de", {}, Plural_Forms=rule)
    [fault] = small.check()
    assert rule in small.read(PO).split("\n")[fault.position.line - 1] and "(n != 1)" in fault.hint


def test_an_edition_keeps_to_its_parents_plural_rule(small):
    translate(small, "cs", {}, Plural_Forms=FOUR_FORMS)
    small.write("content/child/game.yaml", "format: 1\nextends: night-watch\ntitle: Day Watch")
    translate(small, "cs", {}, "child")
    assert small.check() == []
    translate(small, "cs", {}, "child", Plural_Forms="nplurals=3; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : 2;")
    [fault] = small.check()
    assert (fault.position.file, "nplurals=4" in fault.hint) == ("content/child/locales/cs.po", True)


@pytest.mark.parametrize(
    ("files", "wanted", "printed"),
    [
        (["es"], "es-MX", "es-MX"),
        (["pt-BR"], "pt", "pt-BR"),
        (["zh-Hant", "zh"], "zh-TW", "zh-TW"),
        (["pt-BR"], "pt-PT", None),
        (["pt-BR", "pt-PT"], "pt", None),
        (["sr"], "sr-Latn", None),
        (["sr-Latn"], "sr", None),
        (["zh"], "zh-TW", None),
    ],
)
def test_another_region_or_script_never_stands_in(small, files, wanted, printed):
    for code in files:
        translate(small, code, {"Night Watch": f"In {code}"})
    games, faults = check_workspace(Workspace.open(small.root, wanted), ["night-watch"])
    if printed:
        assert (games[0].language.code, games[0].config.title, faults) == (printed, f"In {files[0]}", [])
    else:
        assert games == [] and f"`{files[0]}`" in faults[0].message


def test_a_regions_file_holds_only_what_differs(german):
    assert "0 translated, 0 to review, 0 to do" in german.run("translate", "night-watch", "de-CH").stderr
    german.write(HOME + "locales/de-CH.po", 'msgid "Analyst"\nmsgstr "Schweizer"')
    assert german.check() == []
    assert all(word in german.html("night-watch", "de-CH")["roles"] for word in ("Schweizer", "Enginëër"))


def test_capitals_follow_the_language_on_the_page_and_in_its_margins(small):
    small.write(HOME + "cards.yaml", "cards: [{title: Analyst, suit: Work, text: '${word|capital}'}]")
    small.write(HOME + "rules.yaml", "day_minutes: 5\nword: inside")
    translate(small, "tr", {"Work": "işçi", "inside": "içeri", "Facilitator": "Yönetici"})
    pack = small.build("--language=tr", "--paper=a4").pack("night-watch")
    assert "İŞÇİ" in pack.text("roles").replace(" ", "") and "İçeri" in pack.text("roles")
    assert "YÖNETİCİ" in pack.text("guide")


LOCKS = "cards:\n- {id: noun, title: Lock}\n- {id: verb, title: Lock, text: Lock}\n- {title: Lock}"


def with_contexts(workspace, **translations):
    workspace.write(HOME + "cards.yaml", LOCKS)
    translate(workspace, "de", {"Lock": "Schloss"})
    added = (f'msgctxt "{place}"\nmsgid "Lock"\nmsgstr "{text}"' for place, text in translations.items())
    workspace.write(PO, "\n\n".join([workspace.read(PO), *added]))


def test_one_word_can_have_a_translation_for_each_place(small):
    with_contexts(small, **{"verb": "Sperren", "verb/text": "Sperre!", "cards/3/title": "Schleuse"})
    assert "At cards/verb/title" in catalogue(small).find("Lock").comment
    for _ in range(2):
        assert small.check() == []
        printed = re.findall(r"S\w+", words_of(small.html("night-watch", "de")["roles"]))
        assert printed == ["Schloss", "Sperren", "Sperre", "Schleuse"]
        small.run("translate", "night-watch", "de")


def test_a_context_that_is_no_place_is_kept_and_the_places_are_named(small):
    with_contexts(small, adjective="Zu")
    small.run("translate", "night-watch", "de")
    [warning] = small.check()
    assert (warning.severity, "`cards/verb/text`" in warning.hint) == ("warning", True)
    assert small.read(PO).split("\n")[warning.position.line - 1] == 'msgstr "Zu"'


def test_a_template_can_give_a_phrase_a_context(small):
    small.write("templates/watch/guide.html", '{{ pgettext("noun", "Lock") }} {{ pgettext("verb", "Lock") }}')
    small.edit(HOME + "game.yaml", lambda game: game["components"][1].update(template="watch/guide.html"))
    translate(small, "de", {})
    entries = catalogue(small)
    for context, text in (("noun", "Schloss"), ("verb", "Sperren")):
        entries.find("Lock", msgctxt=context).msgstr = text
    small.write(PO, str(entries))
    assert (small.check(), small.html("night-watch", "de")["guide"]) == ([], "Schloss Sperren")


def test_a_translated_title_is_not_translated_again(small):
    small.edit(HOME + "game.yaml", lambda game: game["components"][1].update(title="Poison"))
    small.write(HOME + "cards.yaml", "cards: [{title: Gift}]")
    translate(small, "de", {"Poison": "Gift", "Gift": "Geschenk"})
    [game], _ = check_workspace(Workspace.open(small.root, "de"))
    assert ResolvedGame(game, {}).components[1].title == "Gift"


def test_the_kit_finds_meaning_in_the_words_as_written(small):
    small.write(HOME + "rules.yaml", "day_minutes: 5\nalarms: [{level: Quiet}, {level: Loud}]")
    small.write(HOME + "cards.yaml", "cards: [{title: Queen, suit: Hearts, value: Q}]")
    small.write(
        HOME + "sheet.yaml",
        "blocks:\n- table: {from: rules.alarms, pick: {level: Loud}}\n"
        "- track: {spaces: [Quiet, Loud], start: Loud}",
    )
    sheet = {"id": "sheet", "layout": "handout", "source": "sheet.yaml", "audience": "table"}
    small.edit(HOME + "game.yaml", lambda game: game["components"].append(sheet))
    english = small.html("night-watch")
    translate(small, "de", {"Hearts": "Herz", "Loud": "Laut", "Level": "Stufe"})
    pages = small.html("night-watch", "de")
    assert "Herz" in pages["roles"] and re.findall("<path .*?>", pages["roles"]) == re.findall(
        "<path .*?>", english["roles"]
    )
    assert "Stufe" in pages["sheet"]
    assert re.search("kit-picked[^/]*Laut", pages["sheet"]) and re.search(
        "kit-start[^/]*Laut", pages["sheet"]
    )
