"""A CSV file that is not Unicode is read in the code page that its own game names, or not at all."""

import pytest

POLISH, FRENCH = "Zmień hasło", "Crème brûlée"


def game(workspace, name, settings, title, encoding):
    workspace.write(f"content/{name}/game.yaml", f"format: 1\ntitle: T\n{settings}\n")
    workspace.write(f"content/{name}/deck.csv", f"id,title\r\n{name},{title}\r\n".encode(encoding))


def parent(workspace, settings, title, encoding):
    deck = "components: [{id: deck, layout: cards, source: deck.csv, audience: table}]"
    game(workspace, "parent", f"{settings}\n{deck}", title, encoding)


def titles(workspace, name):
    assert workspace.check(name) == []
    return [card["title"] for card in workspace.game(name).documents["deck.source"].data["cards"]]


@pytest.mark.parametrize("encoding", ["cp1250", "utf-8", "utf-8-sig", "utf-16"])
def test_the_code_page_is_for_files_that_are_not_unicode(small, encoding):
    parent(small, "encoding: Windows-1250", POLISH, encoding)
    assert titles(small, "parent") == [POLISH]


def test_with_none_named_the_error_gives_both_ways_out(small):
    parent(small, "", POLISH, "cp1250")
    [fault] = small.check("parent")
    assert (fault.code, str(fault.position)) == ("encoding", "content/parent/deck.csv:2:12")
    assert "CSV UTF-8" in fault.hint and "`encoding: " in fault.hint


def test_an_edition_names_its_own(small):
    parent(small, "encoding: windows-1250", POLISH, "cp1250")
    game(small, "child", "extends: parent", FRENCH, "cp1252")
    assert [fault.position.file for fault in small.check("child")] == ["content/child/deck.csv"]
    game(small, "child", "extends: parent\nencoding: windows-1252", FRENCH, "cp1252")
    assert titles(small, "child") == [POLISH, FRENCH]


@pytest.mark.parametrize("name", ["ansi", "rot13", "utf-16", "unicode_escape"])
def test_a_name_that_is_no_code_page(small, name):
    parent(small, f"encoding: {name}", POLISH, "utf-8")
    assert [str(fault.position) for fault in small.check("parent")] == ["content/parent/game.yaml:3:11"]


def test_upgrade_names_the_code_page_that_a_game_relied_on(small):
    parent(small, "", FRENCH, "cp1252")
    game(small, "child", "extends: parent", POLISH, "utf-8")
    game(small, "mac", "extends: parent", "", "ascii")
    small.write("content/mac/deck.csv", "id,title\rmac,Zoë\r".encode("mac-roman"))
    assert f"parent,{FRENCH}" in small.run("upgrade").output
    assert titles(small, "child") == [FRENCH, POLISH] and titles(small, "mac") == [FRENCH, "Zoë"]
    assert "encoding" not in small.read("content/child/game.yaml")
    assert "encoding" not in small.run("upgrade").output


def test_upgrade_names_no_code_page_for_files_that_differ(small):
    parent(small, "", FRENCH, "cp1252")
    small.write("content/parent/other.csv", "title\rZoë\r".encode("mac-roman"))
    assert "content/parent/other.csv" in small.run("upgrade").output
    assert "encoding" not in small.read("content/parent/game.yaml")
