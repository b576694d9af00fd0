"""A name that a layout cannot find is reported where the designer typed it."""

import re

import pytest

HOME = "content/night-watch/"


@pytest.mark.parametrize(
    ("layout", "source", "hint"),
    [
        ("cards", "cards:\n- title: A\n  colour: geen", "`green`"),
        (
            "handout",
            "blocks:\n- table:\n   {from: rules.rows, columns: [{field: siez, title: Size}]}",
            "`size`",
        ),
        ("handout", "blocks:\n- table:\n   {from: rules.rows, pick: {siez: 1}}", "`size`"),
    ],
)
def test_a_misspelt_name(small, layout, source, hint):
    small.write(HOME + "rules.yaml", "day_minutes: 5\nrows: [{size: 1}]")
    small.write(HOME + "extra.yaml", source)
    extra = {"id": "extra", "layout": layout, "audience": "table", "source": "extra.yaml"}
    small.edit(HOME + "game.yaml", lambda game: game["components"].append(extra))
    [fault] = small.build_faults()
    assert (fault["file"], fault["line"], hint in fault["hint"]) == (HOME + "extra.yaml", 3, True)


def test_a_track_may_count_down(small):
    small.write(HOME + "extra.yaml", "blocks: [{track: {from: 3, to: 0}}]")
    extra = {"id": "extra", "layout": "handout", "audience": "table", "source": "extra.yaml"}
    small.edit(HOME + "game.yaml", lambda game: game["components"].append(extra))
    assert re.findall(r"<td[^>]*>(\d)", small.html("night-watch")["extra"]) == ["3", "2", "1", "0"]
