"""tablepack's own phrases are all translated, in each language that they ship in."""

import json
import re
from pathlib import Path

import polib
import pytest
from babel.messages.extract import extract_from_file

from tablepack.layouts.parts.icons import ICONS
from tablepack.locale.own_words import OWN_WORDS, forms_of
from tablepack.play_page import scripts
from tablepack.prose.phrases import marked_in

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def phrases():
    said = {
        text if isinstance(text, tuple) else (text, "")
        for path in (ROOT / "src").rglob("*.py")
        for _, text, _, _ in extract_from_file("python", path, {"say": None, "say_count": (1, 2)})
    }
    marked = {
        (each.text, each.plural)
        for folder in ("shared", "kit", "play", "site")
        for path in (ROOT / "templates" / folder).rglob("*.html")
        for each in marked_in(path.read_text(encoding="utf-8"))[0]
    }
    layouts = [json.loads(path.read_bytes())["x-component"] for path in (ROOT / "schemas/kit").glob("*.json")]
    named = [*(name.replace("-", " ") for name in ICONS), *(each.get("title") for each in layouts)]
    return said | marked | {(name, "") for name in [*named, *scripts.phrases()] if name}


def blanks(text):
    return sorted(re.findall(r"%\(\w+\)s", text))


@pytest.mark.parametrize("code", ["de", "fr", "es"])
def test_every_phrase_is_translated_and_keeps_its_blanks(phrases, code):
    entries = polib.pofile(str(OWN_WORDS / f"{code}.po"))
    assert {(entry.msgid, entry.msgid_plural) for entry in entries} == phrases
    for entry in entries:
        assert all(form and blanks(form) == blanks(entry.msgid) for form in forms_of(entry)), entry.msgid


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", ["Hier beginnen", "Seite 1 von 1", "NUR SPIELLEITUNG", "Dieses Lineal"]),
        ("fr-CA", ["Pour commencer", "page 1 sur 1", "À CACHER AUX JOUEURS", "Cette règle"]),
        ("es", ["Para empezar", "página 1 de 1", "SOLO FACILITACIÓN", "Esta regla"]),
    ],
)
def test_a_game_written_in_one_of_them_needs_no_po_file(small, code, words):
    game = "content/night-watch/game.yaml"
    small.write(game, small.read(game) + f"\nlanguage: {code}\n")
    text = small.build("--paper=a4").pack("night-watch").text("start-here")
    assert [each for each in words if each not in text] == []
    assert not re.search(r"\b(sheets?|Print|only|players)\b", text.replace("Night Watch", ""))
