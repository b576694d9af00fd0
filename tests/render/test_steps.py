"""A runaway template is an error at its line, not a hang."""

import pytest

from tablepack import limits

SHEET, DECK = "templates/shared/plain-sheet.html", "templates/shared/plain-deck.html"
NESTED = "{% for n in range(9999) %}{% for m in range(9999) %}{% endfor %}{% endfor %}"
RUNAWAYS = {
    "loops": NESTED,
    "loops with no call": "{% set row = [1] * 999 %}" + "{% for n in row %}" * 4 + "{% endfor %}" * 4,
    "macro": "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(40) }}",
    "recursive loop": "{% for n in [1, 2] recursive %}{{ loop([1, 2][: 40 - loop.depth]) }}{% endfor %}",
}


@pytest.mark.parametrize("runaway", RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_is_refused(small, runaway):
    small.write(SHEET, f"<h1>Guide</h1>\n{runaway}")
    [fault] = small.build_faults()
    assert (fault["code"], fault["file"], fault["line"]) == ("limit", SHEET, 2)


def test_a_deck_stops_at_its_first_runaway_card(small):
    small.write(DECK, "{% block front %}" + NESTED + "{% endblock %}")
    assert [(fault["code"], fault["file"]) for fault in small.build_faults()] == [("limit", DECK)]


def test_each_card_and_sheet_has_the_whole_allowance(small):
    most = f"{{% for n in range({limits.TEMPLATE_STEPS - 9}) %}}{{% endfor %}}Done"
    small.write(DECK, "{% block front %}" + most + "{% endblock %}")
    small.write(SHEET, most)
    html = small.html("night-watch")
    assert html["roles"].count("Done") > 1
    assert html["guide"] == "Done"
