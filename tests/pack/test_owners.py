"""A run replaces what it was asked for, removes what no longer exists, and leaves the rest alone."""

import pytest

GAME = """format: 1
title: Tales
accessible: true
axes: {tale: {values: [fox, fox-two]}}
components: [{id: clues, kind: deck, audience: table, source: clues.yaml, singly: true}]
"""
GERMAN = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8"\n\nmsgid "Key"\nmsgstr "Schlüssel"\n'


@pytest.fixture
def tales(small):
    small.write("content/tales/game.yaml", GAME)
    small.write("content/tales/clues.yaml", "cards: [{title: Key, text: Brass.}]")
    small.write("content/tales/locales/de.po", GERMAN)
    return small


def names(workspace, pattern):
    return sorted(path.name for path in (workspace.root / "build").glob(pattern))


def test_other_languages_and_printings_stay_until_their_variant_goes(tales):
    tales.build("tales", "--language", "de", "--paper", "a4")
    tales.build("tales", "--sides", "fronts", "--paper", "a4")
    before = {path: path.read_bytes() for path in tales.root.glob("build/tales/**/*.*")}
    tales.build()
    assert {path: path.read_bytes() for path in before} == before
    tales.replace("content/tales/game.yaml", ", fox-two", "")
    tales.build("tales", "--paper", "a4")
    assert names(tales, "tales/*.zip") == [
        f"tales-fox-{rest}.zip" for rest in ("a4-fronts", "a4", "de-a4", "letter")
    ]
    assert names(tales, "tales/singles/*") == ["tales-fox", "tales-fox-de"]


@pytest.mark.parametrize("first_paper", ["a4", "letter"])
def test_a_renamed_card_leaves_no_old_file(tales, first_paper):
    tales.build("--only", "tale=fox", "--paper", first_paper)
    tales.replace("content/tales/clues.yaml", "Key", "Map")
    tales.build("--only", "tale=fox", "--paper", "a4")
    assert names(tales, "tales/singles/*/*") == ["table-clues-1-map.pdf"]
    assert f"facilitator-start-here-{first_paper}.pdf" in names(tales, "tales/screen-reader/*/*")


def test_an_export_leaves_another_languages_alone(tales):
    assert tales.run("export", "tales", "--jobs", "1", "--language", "de").exit_code == 0
    tales.replace("content/tales/game.yaml", ", fox-two", "")
    assert tales.run("export", "tales", "--jobs", "1").exit_code == 0
    assert names(tales, "export/tales/*") == ["tales-fox", "tales-fox-de"]
