"""An edition holds only what differs, and each fault stays in the file that caused it."""

import pytest
from support import Scratch

PARENT = "content/night-watch/"


@pytest.fixture
def family(small):
    small.write("content/child/game.yaml", "format: 1\nextends: night-watch\ntitle: Child\n")
    small.write(
        "content/grandchild/game.yaml", "format: 1\nextends: child\ncomponents: [{id: roles, size: tarot}]"
    )
    return small


def test_files_merge_through_every_level(family):
    family.replace(PARENT + "game.yaml", "format: 1", "format: 1\nlanguage: fr")
    family.write("content/child/rules.yaml", "day_minutes: 7")
    family.write(
        "content/child/cards.yaml", "cards: [{id: analyst, remove: true}, {id: insider, title: Mole}]"
    )
    family.write("content/grandchild/cards.yaml", "cards: [{id: guard, title: Guard, back: Night Watch}]")
    assert family.check() == []
    game, html = family.game("grandchild"), family.html("grandchild")
    assert (game.config.title, game.config.language, game.config.components[0].size) == (
        "Child",
        "fr",
        "tarot",
    )
    assert [card["title"] for card in game.documents["roles.source"].data["cards"]] == [
        "Mole",
        "Engineer",
        "Guard",
    ]
    assert "7 minutes" in html["guide"] and "lock one player out" in html["roles"]


def test_a_fault_is_in_the_file_that_holds_the_value(family):
    family.write(
        "content/child/cards.yaml", "cards:\n- {id: analyst, remove: true}\n- {id: insider, title: '${no}'}"
    )
    family.replace(PARENT + "cards.yaml", "Keep the lights", "${none}")
    places = [(each.position.file, each.position.line) for each in family.check("grandchild")]
    assert places == [("content/child/cards.yaml", 3), (PARENT + "cards.yaml", 12)]


@pytest.mark.parametrize(
    ("file", "text", "code"),
    [
        ("cards.yaml", "cards: [{id: insidr, text: Changed}]", "stale-override"),
        ("cards.yaml", "cards: [{id: gone, remove: true}]", "stale-override"),
        ("rules.yaml", "day_minute: 7", "stale-override"),
        ("cards.yaml", "remove: true", "missing-file"),
        ("game.yaml", "format: 1\nextends: grandchild", "bad-edition"),
        ("game.yaml", "format: 1\nextends: nightwatch", "bad-edition"),
    ],
)
def test_a_lost_target_or_a_loop_is_an_error(family, file, text, code):
    family.write(f"content/child/{file}", text)
    assert code in family.codes("child")


@pytest.mark.parametrize(
    ("file", "text", "code", "hint"),
    [
        ("scenarios/cold-chian.yaml", "organisation: Acme", "stale-override", "cold-chain.yaml"),
        ("scenarios/cold-chain.yaml", "names: {gangs: Crow}", "stale-override", "`gang`"),
        ("roles.yaml", "roles: [{id: legal, name: A}, {name: B}]", "missing-key", "item to change"),
        ("roles.yaml", "roles: [{id: legal, name: A}, {id: legal, short: B}]", "duplicate-id", "join"),
    ],
)
def test_a_change_that_would_not_arrive_is_one_error(tmp_path, file, text, code, hint):
    workspace = Scratch(tmp_path)
    workspace.write("content/acme/game.yaml", "format: 1\nextends: malware-management")
    workspace.write(f"content/acme/{file}", text)
    [fault] = workspace.check()
    assert (fault.code, fault.position.file) == (code, f"content/acme/{file}")
    assert hint in fault.hint


def cards_of(workspace, game):
    return workspace.game(game).documents["roles.source"].data["cards"]


@pytest.mark.parametrize(
    ("cards", "titles"),
    [
        ("[{title: A}, {title: B}]", ["A", "B"]),
        ("[{replace: true}, {id: insider, title: A}, {title: B}]", ["A", "B"]),
        ("[{id: insider, title: A}]", ["Analyst", "A", "Engineer"]),
    ],
)
def test_a_list_is_replaced_only_where_that_is_plainly_meant(family, cards, titles):
    family.write("content/child/cards.yaml", f"cards: {cards}")
    assert family.check("child") == []
    assert [card["title"] for card in cards_of(family, "child")] == titles


def test_a_change_beside_an_item_with_no_id_loses_no_card(family):
    family.write("content/child/cards.yaml", "cards:\n- {id: insider, title: Mole}\n- {title: Guard}")
    [fault] = family.check("child")
    assert (fault.code, fault.position.line) == ("missing-key", 3)
    assert "replace: true" in fault.hint


def test_a_list_may_be_written_out_again_with_more_items(family):
    family.write("content/child/cards.yaml", family.read(PARENT + "cards.yaml") + "  - {title: Guard}\n")
    assert (family.check("child"), len(cards_of(family, "child"))) == ([], 4)


def test_items_merge_by_id_though_some_of_the_parents_have_none(family):
    family.replace(PARENT + "cards.yaml", "id: analyst\n    ", "")
    family.write("content/child/cards.yaml", "cards: [{id: insider, title: Mole}]")
    assert [card["title"] for card in cards_of(family, "child")] == ["Analyst", "Mole", "Engineer"]


@pytest.mark.parametrize("change", ["text: null", "suit: null", "back: ~", "text: NULL"])
def test_null_removes_nothing_and_is_never_printed(family, change):
    family.write("content/child/cards.yaml", f"cards: [{{id: insider, {change}}}]")
    [fault] = family.check("child")
    assert "{remove: true}" in fault.hint
    family.write("content/child/cards.yaml", 'cards: [{id: insider, text: "null"}]')
    assert (family.check("child"), cards_of(family, "child")[1]["text"]) == ([], "null")


def test_secrets_are_inherited(family):
    family.replace(
        PARENT + "game.yaml", "format: 1", "format: 1\ndata: {rules: {file: rules.yaml, secret: day_minutes}}"
    )
    family.write("content/child/rules.yaml", "day_minutes: 7")
    family.write("content/child/cards.yaml", "cards: [{id: insider, text: '${day_minutes}'}]")
    assert [fault["code"] for fault in family.build_faults("grandchild")] == ["spoiler"]


def test_an_edition_of_a_bundled_game_needs_nothing_else(tmp_path):
    workspace = Scratch(tmp_path)
    assert workspace.run("new", "game", "Dairy drill", "--extends", "malware-management").exit_code == 0
    workspace.write("content/dairy-drill/scenarios/bad-update.yaml", "remove: true")
    workspace.write("content/dairy-drill/roles.yaml", "roles: [{id: operations, name: Head of Dairies}]")
    assert workspace.check() == []
    assert workspace.game("dairy-drill").axes["scenario"] == ["cold-chain"]
    assert "Head of Dairies" in workspace.html("dairy-drill")["role-cards"]


def test_a_logo_needs_no_template(family):
    family.write(
        "content/child/assets/logo.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><circle r="3"/></svg>',
    )
    family.write("content/child/note.yaml", "blocks: [{text: Hello}]")
    note = "{id: note, layout: handout, source: note.yaml, audience: table}"
    family.replace("content/child/game.yaml", "title:", f"logo: logo.svg\ncomponents: [{note}]\ntitle:")
    assert [name for name, html in family.html("grandchild").items() if 'alt="Logo"' in html] == [
        "guide",
        "note",
    ]
    family.replace("content/child/game.yaml", "logo.svg", "lgoo.svg")
    assert {(fault["code"], fault["file"]) for fault in family.build_faults("child")} == {
        ("bad-asset", "content/child/game.yaml")
    }


@pytest.mark.parametrize("name", ["child", "grandchild"])
def test_a_failed_check_is_at_the_change_that_broke_it(family, name):
    check = "checks: [{id: short-day, says: A day is short., expect: rules.day_minutes < 9}]"
    family.replace(PARENT + "game.yaml", "format: 1", f"format: 1\n{check}")
    family.write("content/child/rules.yaml", "nights: 3\nday_minutes: 20")
    [fault] = family.check(name)
    assert (fault.code, str(fault.position)) == ("short-day", "content/child/rules.yaml:2:1")
    assert PARENT + "game.yaml" in fault.message
