"""Handouts, scripts and evidence, as HTML."""

import re

import pytest

from tablepack.diagnostics import ContentError

LEVELS = "levels:\n  - {id: a, level: low, cost: 1}\n  - {id: b, level: high, cost: 3, urgent: true}\n"


def handout(make_game, block):
    workspace = make_game(("sheet", "handout", {"blocks": [block]}))
    workspace.write("content/kit/rules.yaml", LEVELS)
    return workspace.html("kit")["sheet"]


def cells(html):
    return [re.sub("<.*?>", "", cell) for cell in re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", html)]


def test_a_table_takes_its_columns_from_the_data(make_game):
    html = handout(make_game, {"table": {"from": "rules.levels", "pick": {"cost": 3}}})
    assert cells(html) == ["Level", "Cost", "Urgent", "low", "1", "", "▶ high", "3", "Yes"]


@pytest.mark.parametrize(
    ("table", "hint"),
    [
        ({"from": "rules.levls"}, "levels"),
        ({"from": "rules.levels", "columns": [{"title": "Cost", "field": "cots"}]}, "cost"),
        ({"from": "rules.levels", "pick": {"levl": "low"}}, "level"),
    ],
)
def test_a_slip_in_a_table_is_an_error(make_game, table, hint):
    with pytest.raises(ContentError) as error:
        handout(make_game, {"table": table})
    assert [fault.hint for fault in error.value.diagnostics] == [f"did you mean `{hint}`?"]


def test_a_long_track_wraps_into_even_rows(make_game):
    html = handout(make_game, {"track": {"from": 0, "to": 14, "start": 0}})
    assert cells(html) == ["0Start", *map(str, range(1, 15)), ""]
    assert html.count("<tr>") == 2


def test_a_scripts_sections_start_when_the_last_ends(make_game):
    sections = [{"title": "Part", "minutes": minutes, "steps": [{"say": "Hello"}]} for minutes in (5, 70, 10)]
    html = make_game(("script", "script", {"sections": sections})).html("kit")["script"]
    assert re.findall(r"<b>(\d:\d\d)</b> ·", html) == ["0:00", "0:05", "1:15"]


def test_a_log_prints_as_typed_and_its_notes_go_to_the_facilitator(make_game):
    source = {"entries": [{"text": "GET /*a* :key: <b>", "note": "The intruder"}]}
    html = make_game(("log", "log", source), ("key", "log", source, {"audience": "facilitator"})).html("kit")
    assert "GET /*a* :key: &lt;b&gt;" in html["log"]
    assert ("The intruder" in html["log"], "The intruder" in html["key"]) == (False, True)
