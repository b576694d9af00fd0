"""A sheet is refused for its length only when layout reaches the limit on pages."""

from tablepack import limits

GUIDE, SHEET = "content/night-watch/guide.md", "templates/shared/plain-sheet.html"


def test_a_long_table_is_counted_in_real_pages(small):
    small.write(GUIDE, "| A | B | C |\n|---|---|---|\n" + "| 1 | 2 | 3 |\n" * 1_500)
    assert 25 < small.build("--paper", "a4").pack("night-watch").component("guide")["count"] < 60


def test_forced_breaks_may_reach_the_limit_and_not_pass_it(small):
    page = '<h1 style="break-before: page">Part</h1>'
    small.write(SHEET, page * limits.PAGES)
    assert small.build("--paper", "a4").pack("night-watch").component("guide")["count"] == limits.PAGES
    small.write(SHEET, page * (limits.PAGES + 1))
    [fault] = small.build_faults()
    assert fault["code"] == "limit"
    assert small.build_faults() == [fault], "a warm build repeats it"


def test_a_picture_in_a_style_element_is_not_text(small):
    small.replace("content/night-watch/game.yaml", "source: guide.md", "source: guide.md\n    pages: 1")
    small.write(SHEET, "<style>q { background: url(data:," + "A" * 90_000 + ") }</style><p>Two words</p>")
    assert "Two words" in small.build("--paper", "a4").pack("night-watch").text("guide")
