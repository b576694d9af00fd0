import pytest

GUIDE = "content/night-watch/guide.md"


def found(workspace):
    return [(each.code, each.severity, each.position.line) for each in workspace.check()]


def test_a_typed_number_is_a_warning_that_strict_fails_on(small):
    small.replace(GUIDE, "${day_minutes}", "five")
    assert found(small) == [("typed-number", "warning", 3)]
    assert (small.run("check").exit_code, small.run("check", "--strict").exit_code) == (0, 1)


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("A day lasts **6** minutes.", [("wrong-number", "error", 1)]),
        ("A day lasts 5\nminutes.", [("typed-number", "warning", 1)]),
        ("A night lasts 6 minutes.", []),
        ("A day lasts ${day_minutes} minutes.", []),
    ],
)
def test_a_schema_says_how_a_number_reads(small, prose, expected):
    phrases = '{"type": "integer", "x-phrases": ["day lasts # minutes"]}'
    small.write("schemas/r.json", f'{{"type": "object", "properties": {{"day_minutes": {phrases}}}}}')
    declared = "format: 1\ndata: {rules: {file: rules.yaml, schema: r.json}}"
    small.replace("content/night-watch/game.yaml", "format: 1", declared)
    small.write(GUIDE, prose)
    assert found(small) == expected


def test_a_link_to_no_component(small):
    small.write(GUIDE, "# Guide\n\nDeal the [roles](component:role).\n")
    assert found(small) == [("broken-link", "error", 3)]


def test_a_repeated_id(small):
    small.replace("content/night-watch/cards.yaml", "id: insider", "id: analyst")
    assert found(small) == [("duplicate-id", "error", 6)]


def test_a_typed_number_is_still_a_warning_once_the_rule_has_changed(small):
    small.write(GUIDE, "A break lasts 9 minutes. A day lasts 5 minutes.")
    small.write("content/night-watch/rules.yaml", "day_minutes: 7")
    assert ["“5 minutes”" in each.message for each in small.check()] == [True]


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("text: Wait 5 minutes.  # waive typed-number: not the day", []),
        ("text: Wait 5 minutes # waive typed-number: not the day", []),
        ("# waive typed-number: not the day\n  text: >-\n    Sit.\n    Wait 5 minutes.", []),
        ("text: Wait 5 minutes.  # waive typed-number", ["typed-number", "idle-waiver"]),
        ("text: Wait.  # waive typed-number: not the day", ["idle-waiver"]),
        (
            "text: Wait.  # waive typed-number: not the day\n  back: For 5 minutes",
            ["idle-waiver", "typed-number"],
        ),
        ("text: ${night}  # waive unresolved-reference: errors stay", ["unresolved-reference"]),
        ("text: |\n    # waive typed-number: misplaced\n    Wait.", ["idle-waiver"]),
    ],
)
def test_one_warning_is_waived_in_place_with_a_reason(small, entry, expected):
    small.write("content/night-watch/cards.yaml", f"cards:\n- title: T\n  {entry}\n")
    assert [each.code for each in small.check()] == expected


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("{day_minutes}", {"near-reference"}),
        ("$day_minutes.", {"near-reference"}),
        ("$5 {a} $${day_minutes}", set()),
    ],
)
def test_a_reference_with_a_part_missing(small, text, codes):
    small.write(GUIDE, text)
    assert small.codes() == codes


def test_a_sentence_that_a_comma_splits(small):
    small.write(
        "content/night-watch/rules.yaml",
        "day_minutes: 5\na: [Red wine, bread]\nb: [It is at two, not three.]",
    )
    assert found(small) == [("yaml-syntax", "warning", 3)]


@pytest.mark.parametrize(
    ("prose", "lines"),
    [
        ("# Guide\n\nTODO: say who is guilty.\n\n## TODO a heading\n", [3, 5]),
        ("- Deal.\n- **TODO** the vote\n", [1]),
        ("Keep a TODO list.\n\nTodo el equipo vota.\n\nTODOS votan.\n", []),
    ],
)
def test_filler_is_a_warning(small, prose, lines):
    small.write(GUIDE, prose)
    assert found(small) == [("filler", "warning", line) for line in lines]


def test_filler_counts_only_where_it_is_printed(small):
    small.write("content/night-watch/rules.yaml", "day_minutes: 5\nreminder: TODO try a longer day\n")
    assert found(small) == []
    small.write(GUIDE, "${reminder}")
    assert found(small) == [("filler", "warning", 2)]
