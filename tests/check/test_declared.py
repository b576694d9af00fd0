"""`computed`, `checks`, `deal` and `secret`, on the game in docs/own-rules.md."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CHECKOUT, Scratch

GAME, RULES, ROLES = (f"content/quorum/{name}.yaml" for name in ("game", "rules", "roles"))


def quorum_in(folder):
    workspace = Scratch(folder)
    for name, text in re.findall(
        r"```yaml\n# (\S+)\n(.*?)```", (CHECKOUT / "docs/own-rules.md").read_text(), re.DOTALL
    ):
        workspace.write(f"content/quorum/{name}", text)
    return workspace


@pytest.fixture
def quorum(tmp_path):
    return quorum_in(tmp_path)


def test_the_example_is_sound_and_its_values_follow_the_variant(quorum):
    assert quorum.check() == []
    assert "reaching 4" in quorum.html("quorum", seats=6)["roles"]


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "line", "words"),
    [
        (RULES, "6, needed: 4", "6, needed: 3", "majority", 5, "majority. But the check finds 3 == 4."),
        (RULES, "  - {seats: 5, needed: 3}\n", "", "ladder-rows", None, "0 == 1 when seats is 5."),
        (RULES, "total: 12", "total: 13", "triangle-total", None, "12 == 13"),
        (
            RULES,
            "money: 4, time: 4",
            "money: 0, time: 8",
            "triangle-limits",
            6,
            "`money` the check finds 1 <= 0 <= 8",
        ),
        (
            ROLES,
            "suit: Staff",
            "suit: Mole",
            "one-mole",
            None,
            "4 == 1 when seats is 4; 5 == 1 when seats is 5",
        ),
        (
            ROLES,
            '"${staff}"',
            "4",
            "deal",
            None,
            "5 cards for 4 players when seats is 4; 5 cards for 6 players",
        ),
    ],
)
def test_a_broken_rule_gives_its_place_values_and_variants(quorum, file, old, new, code, line, words):
    quorum.replace(file, old, new)
    [fault] = quorum.check()
    assert (fault.code, fault.position.file) == (code, RULES if line else GAME)
    assert words in fault.message and line in (None, fault.position.line)


def with_expression(workspace, expression):
    workspace.edit(GAME, lambda game: game.update(checks=[{"id": "x", "says": "X.", "expect": expression}]))
    return workspace.check()


@pytest.mark.parametrize(
    "expression",
    [
        "7 / 2 == 3.5 and 7 // 2 == 3 and 7 % 2 == 1 and -1 < 0 and 0.1 + 0.2 == 0.3",
        "rules.ladder[0].needed == rules.ladder.1.needed and rules.ladder[-1].seats == 6",
        'not unique(roles, "title") and unique(rules.ladder, "seats")',
        'distinct(roles, "suit") == ["Mole", "Staff"] and "Mole" in distinct(roles, "suit")',
        'max(rules.ladder, "needed") == 4 and min(3, 2) == abs(-2) and round(14 / 3) == 5',
        'total(rules.ladder, "seats", needed=3) == 9',
        '(needed if variant.seats == 6 else 4) == 4 and "money" in rules.triangle.start',
    ],
)
def test_true_expressions(quorum, expression):
    assert with_expression(quorum, expression) == []


@pytest.mark.parametrize(
    ("expression", "hint"),
    [
        ("count(role) == 1", "did you mean `roles`?"),
        ("cuont(roles) == 1", "did you mean `count`?"),
        ('count(roles, siut="Mole") == 0', "did you mean `suit`?"),
        ("variant.seat > 1", "did you mean `seats`?"),
        ("count(lader) > 1", "did you mean `ladder`?"),
        ("count(roles) = 4", "write `==`"),
        ("${needed} > 1", "without `${`"),
        ("count(roles)", "compare it"),
        ("1 / (variant.seats - 5) > -9", "guard it"),
        ("9 ** 9 ** 9 > 1", "use + - * /"),
        ('"a" * 999999999 == 1', "name a number"),
        ("99999999 * 99999999 * 99999999 > 1", "arithmetic"),
        ("roles.__class__ == 1", "choose from"),
        ("rules.items() == 1", "use + - * /"),
        ("range(9) == 1", "choose from"),
        ("true }}{{ true", "close every"),
        ("(" * 140 + "1" + ")" * 140, "close every"),
    ],
)
def test_a_slip_gets_a_position_and_a_suggestion(quorum, expression, hint):
    [fault] = with_expression(quorum, expression)
    assert (fault.code, fault.position.file) == ("bad-expression", GAME)
    assert hint in fault.hint and "expect" in quorum.read(GAME).split("\n")[fault.position.line - 1]


BITS = [
    "roles",
    "rules",
    "variant",
    "needed",
    ".ladder",
    ".seats",
    "[",
    "]",
    "(",
    ")",
    ",",
    "0",
    "1e400",
    "9" * 20,
]
BITS += [
    " + ",
    " * ",
    " // ",
    " == ",
    " < ",
    " in ",
    " not ",
    " if ",
    " else ",
    "count(",
    "min(",
    '"suit"',
    "suit=",
    "|",
    "-",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(BITS), min_size=1, max_size=8).map("".join))
def test_no_expression_gives_a_traceback(tmp_path_factory, expression):
    workspace = quorum_in(tmp_path_factory.getbasetemp() / "expressions")
    assert {fault.code for fault in with_expression(workspace, expression)} <= {"x", "bad-expression"}


def test_loops_and_endless_work_are_refused(quorum):
    quorum.replace(GAME, "variant.seats - 1", "count(roles) - 1")
    assert {"leads back to itself" in fault.message for fault in quorum.check()} == {True}
    quorum.replace(GAME, "count(roles) - 1", "variant.seats - 1")
    quorum.edit(RULES, lambda rules: rules.update(many=list(range(2_000))))
    quorum.replace(GAME, "each: rules.ladder", "each: rules.many")
    quorum.replace(GAME, "item.needed == item.seats // 2 + 1", "count(rules.many) > item")
    assert quorum.codes() == {"limit"}


@pytest.mark.parametrize("formula", ["rules.code + 1", "total(rules.locks)", "count(rules.doors, code=7)"])
def test_a_value_that_reads_a_secret_is_a_secret(quorum, formula):
    quorum.write(RULES, quorum.read(RULES) + "code: 7\nlocks: {open: 1, code: 7}\ndoors: [{code: 7}]\n")
    quorum.replace(
        GAME,
        "computed:",
        f"data: {{rules: {{file: rules.yaml, secret: [code]}}}}\ncomputed:\n  pin: {formula}",
    )
    assert quorum.check() == []
    quorum.replace(ROLES, "${needed}", "${pin}")
    assert [(fault["code"], fault["file"]) for fault in quorum.build_faults()] == [("spoiler", ROLES)]


@pytest.mark.parametrize(
    ("secret", "second", "codes"),
    [
        ("[motive]", "motive", set()),
        ("[motiv]", "motive", {"bad-secret", "unknown-key"}),
        ("[motive]", "motiv", {"bad-secret", "unknown-key"}),
        ("{motive: [tabel]}", "motive", {"bad-value"}),
    ],
)
def test_a_secret_field_that_is_nearly_right_is_an_error(quorum, secret, second, codes):
    quorum.replace(GAME, "deal: true", f"secret: {secret}")
    quorum.replace(ROLES, "suit: Mole", "suit: Mole, motive: Debt")
    quorum.replace(ROLES, "suit: Staff", f"suit: Staff, {second}: Pride")
    assert quorum.codes() == codes


def test_the_members_of_a_group_share_its_fields(quorum):
    members = '[{title: Mole, suit: Mole}, {value: +2, cards: [{title: Guard, copies: "${staff}"}]}]'
    quorum.write(ROLES, f"cards: [{{suit: Staff, back: Quorum, cards: {members}}}]")
    assert quorum.check() == []
    html = quorum.html("quorum")["roles"]
    assert (html.count(">+2<"), html.count(">Quorum<"), "Staff" in html) == (1, 2, True)


def test_a_value_that_is_no_number_is_pointed_at(quorum):
    quorum.replace(ROLES, "suit: Staff", "suit: Staff, value: Q")
    [fault] = with_expression(quorum, 'total(roles, "value") > 0')
    assert (fault.position.file, fault.position.line, fault.message) == (ROLES, 3, "“Q” is not a number")
