"""A number format prints as a spreadsheet shows it, or is refused."""

from datetime import datetime, time, timedelta

import pytest

from tablepack.sources.spreadsheets.formats import shown
from tablepack.sources.spreadsheets.grid import Unprintable

ACCOUNTING = r'_-"£"* #,##0.00_-;\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-'
AFTERNOON = datetime(2026, 3, 4, 14, 5)


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (-2, "General", "-2"),
        (7, "@", "7"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (0.5, "#.0#", ".5"),
        (2, "+0;-0;0", "+2"),
        (-1234.5, r"[$£-809]#,##0.00;[Red]\(0\)", "(1235)"),
        (1234.5, ACCOUNTING, "£1,234.50"),
        (0, ACCOUNTING, "£-"),
        ("n/a", ACCOUNTING, "n/a"),
        (0.125, "0.0%", "12.5%"),
        (5, '0"%"', "5%"),
        (5, '0" min; or more"', "5 min; or more"),
        (1_250_000, '#,##0,"k"', "1,250k"),
        (5, ";;;", ""),
        ("Hidden", ";;;", ""),
        ("Okafor", '"Dr "@', "Dr Okafor"),
        (AFTERNOON, "dd/mm/yyyy hh:mm", "04/03/2026 14:05"),
        (AFTERNOON, "ddd d mmmm", "Wed 4 March"),
        (AFTERNOON, r"[$-809]dd\ mmm\ yy;@", "04 Mar 26"),
        (AFTERNOON, "[$-407]dd.mm.yy", "04.03.26"),
        (AFTERNOON, "mm-dd-yy", "2026-03-04"),
        (time(14, 5), "h:mm AM/PM", "2:05 PM"),
        (time(0, 5, 9), "mm:ss", "05:09"),
        (timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
        (timedelta(minutes=90), "[mm]:ss", "90:00"),
        (True, "General", "TRUE"),
    ],
)
def test_a_known_format(value, code, text):
    assert shown(value, code) == text


@pytest.mark.parametrize(
    ("value", "code"),
    [
        (1 / 3, "General"),
        (447700900123, "General"),
        (1.5, "# ?/?"),
        (1500, "0.00E+00"),
        (5551234, "000-0000"),
        (5, "[<10]0;0.0"),
        (5, "[White]0"),
        (5, "0*-"),
        (5, "0%%"),
        (5, "[$-2010000]0"),
        (-0.001, "0.00"),
        (AFTERNOON, "[$-407]d. mmmm yyyy"),
        (AFTERNOON, r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy"),
        (AFTERNOON, "mmmmm"),
        (AFTERNOON, "ss mm"),
        (time(0, 5, 9), "mm:ss.0"),
        (time(0, 5, 9, 700_000), "mm:ss"),
        (time(14, 5), "dd/mm/yyyy"),
        (timedelta(hours=-1), "[h]:mm"),
    ],
)
def test_any_other_is_refused_by_name(value, code):
    with pytest.raises(Unprintable) as refusal:
        shown(value, code)
    assert f"`{code}`" in str(refusal.value)
