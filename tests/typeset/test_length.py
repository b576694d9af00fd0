"""A sheet past the limit on pages is refused before layout, or as soon as layout gets there."""

import pytest

from tablepack import limits
from tablepack.typeset import engine
from tablepack.typeset.length import letters, likely_pages

GUIDE, SHEET = "content/night-watch/guide.md", "templates/shared/plain-sheet.html"
SENTENCE = "Each night the insider locks one player out, and by day looks as helpful as anyone. "
TEXTS = {
    "prose": f"{SENTENCE * 5}\n\n" * 45,
    "lines": "Wait.\n\n" * 200,
    "titles": "# Part\n\n" * 60,
    "sections": f"## Part\n\n### Step\n\n{SENTENCE}\n\n" * 40,
    "list": "- Wait.\n" * 250,
    "loose list": "- Wait.\n\n" * 250,
    "table": "| A | B |\n|---|---|\n" + "| 1 | 2 |\n" * 200,
    "quotes": "> Wait.\n\n***\n\n" * 60,
    "code": "```\n" + "wait\n" * 250 + "```",
}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_the_estimate_for_a_plain_sheet_errs_a_little_high(small, text):
    small.write(GUIDE, text)
    pages = small.build("--paper", "a4").pack("night-watch").component("guide")["count"]
    assert pages <= likely_pages(small.html("night-watch")["guide"]) <= 1.4 * pages


def test_too_much_text_is_refused_with_nothing_typeset(small, monkeypatch):
    monkeypatch.delattr(engine, "typeset")
    small.write(GUIDE, "# Part\n" * 2_400)
    [fault] = small.build_faults()
    assert (fault["code"], fault["file"]) == ("limit", GUIDE)
    assert "200 pages" in fault["message"]


def test_forced_breaks_may_reach_the_limit_and_not_pass_it(small):
    page = '<h1 style="break-before: page">Part</h1>'
    small.write(SHEET, page * limits.PAGES)
    assert small.build("--paper", "a4").pack("night-watch").component("guide")["count"] == limits.PAGES
    small.write(SHEET, page * (limits.PAGES + 1))
    [fault] = small.build_faults()
    assert fault["code"] == "limit"
    assert small.build_faults() == [fault], "a warm build repeats it"


def test_a_picture_in_a_style_element_is_not_text():
    html = "<div><style>p { background: url(data:" + "A" * 900_000 + ") }</style><p>Two words</p></div>"
    assert (letters(html), likely_pages(html)) == (8, 1)
