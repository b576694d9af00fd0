"""Numbers, lists and letter case follow a language, its region and its script."""

import pytest
from markupsafe import Markup

from tablepack.locale.formatters import capital, formatted, plural, words
from tablepack.locale.language import Language
from tablepack.locale.plurals import PluralRule
from tablepack.render.case_filters import case_filters


@pytest.mark.parametrize(
    ("code", "value", "steps", "text"),
    [
        ("de", 3, "words|plural:Frage,Fragen", "drei Fragen"),
        ("fr", 0, "plural:carte,cartes", "0 carte"),
        ("fr", 1.5, "plural:carte,cartes", "1,5 carte"),
        ("pl", 5, "plural:karta,karty,kart", "5 kart"),
        ("pl", "3", "plural:karta,karty,kart", "3 karty"),
        ("pt-PT", 0, "plural:carta,cartas", "0 cartas"),
        ("ja", 2, "plural:枚", "2 枚"),
        ("es", [1, 2, 3], "or", "1, 2 o 3"),
        ("en-US", [1, 2, 3], "or", "1, 2, or 3"),
        ("de", -1.5, "signed", "−1,5"),
        ("es-MX", 1.5, "signed", "+1.5"),
        ("fr", [True, False], "or", "oui ou non"),
        ("zz", [2, 3], "words", "2 and 3"),
        ("pt", 16, "words", "dezesseis"),
        ("pt-PT", 16, "words", "dezasseis"),
        ("pt-AO", 16, "words", "dezasseis"),
        ("sr", 3, "words", "три"),
        ("sr-Latn", [2, 3], "words", "dva i tri"),
        ("sr-Latn-ZZ", 3, "words", "tri"),
        ("bs-Cyrl", 3, "words", "3"),
        ("nb", 3, "words", "tre"),
        ("tr", 2, "words|capital", "İki"),
    ],
)
def test_a_reference_is_worded_for_the_language(code, value, steps, text):
    assert formatted(value, steps.split("|"), Language(code)) == text


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("es", "2.500.000"),
        ("es-MX", "2,500,000"),
        ("de-CH", "2’500’000"),
        ("en-IN", "25,00,000"),
        ("fr", "2\xa0500\xa0000"),
    ],
)
def test_thousands_follow_the_region(code, text):
    assert Language(code).number_in_digits(2_500_000) == text


def test_a_number_in_words_still_picks_its_noun():
    polish = Language("pl")
    assert (
        plural(capital(words(5, language=polish)), "karta", "karty", "kart", language=polish) == "Pięć kart"
    )


def test_our_own_phrases_keep_their_rule_under_a_games():
    german = Language("de", stated_rule=PluralRule(1, "0"))
    assert german.ngettext("%(num)s player", "%(num)s players", 2) == "%(num)s Personen"


def test_a_per_cent_sign_in_a_phrase_stays_one():
    german = Language("de", {"Half of %(what)s": ["50 % von %(what)s, 5 %%"]})
    assert german.say("Half of %(what)s", what="x") == "50 % von x, 5 %"


@pytest.mark.parametrize(
    ("code", "name", "text", "changed"),
    [
        ("tr", "upper", "iki ılık", "İKİ ILIK"),
        ("tr", "lower", "İKİ ILIK", "iki ılık"),
        ("az", "title", "iki ILIK", "İki Ilık"),
        ("tr", "capitalize", "iKİ ILIK", "İki ılık"),
        ("en-GB", "upper", "iki", "IKI"),
        ("de", "upper", "Straße", "STRASSE"),
        ("el", "upper", "Μάιος, ταΐζω café", "ΜΑΪΟΣ, ΤΑΪΖΩ CAFÉ"),
        ("el", "lower", "ΟΔΟΣ", "οδος"),
        ("nl", "capitalize", "ijzer", "IJzer"),
        ("hr", "capitalize", "ǆep", "ǅep"),
        ("tr", "upper", Markup('<i class="x">i &amp; i</i>'), '<i class="x">İ &amp; İ</i>'),
        ("tr", "capitalize", Markup("<i>iKİ</i> ILIK"), "<i>İki</i> ılık"),
    ],
)
def test_letter_case_follows_the_language(code, name, text, changed):
    assert case_filters(Language(code))[name](text) == changed
