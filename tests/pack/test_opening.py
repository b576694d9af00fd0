"""Start here may run to a second page, and what it says of the pack stays true."""

import pikepdf
import pytest
from support import page_texts

TEMPLATE = "templates/shared/start-here.html"
LIST = """<p>Guide at {{ page.contents.files[0].items[0].pages[0] }} of {{ page.contents.sheets }} sheets</p>
<div id="code-guide"></div>"""
NEW_PAGE = '<p style="break-before: page">More</p>'


@pytest.mark.parametrize(("sides", "guide_at"), [(1, 3), (2, 3)])
def test_a_second_page_is_counted_and_gets_its_codes(small, sides, guide_at):
    def change(game):
        game["accessible"] = True
        game["components"][1]["sides"] = sides

    small.edit("content/night-watch/game.yaml", change)
    small.write("templates/shared/plain-sheet.html", "<h1>Guide</h1>" + NEW_PAGE)
    small.write(TEMPLATE, '<h1>Start here</h1><div id="pack-code"></div>' + NEW_PAGE + LIST)
    pack = small.build("--paper", "a4").pack("night-watch")
    first, second = pack.page_texts("start-here")
    assert pack.component("guide")["pages"][0] == guide_at
    assert f"Guide at {guide_at} of {pack.entry['sheets_to_print']} sheets" in second
    assert pack.entry["edition"] in first
    tagged = pack.folder / pack.entry["accessible"][0]["path"]
    with pikepdf.open(tagged) as pdf:
        *_, last = pdf.Root.StructTreeRoot.K[0].K
        assert last.Pg.objgen == pdf.pages[1].obj.objgen
        code = str(last.ActualText).removeprefix("Guide: ")
    assert f"sheets {code}" in second and f"sheets {code}" in page_texts(tagged)[1]


@pytest.mark.parametrize(
    "more",
    [NEW_PAGE * 2, "{% if page.contents.files[0].items[0].pages[0] == 2 %}" + NEW_PAGE + "{% endif %}"],
)
def test_a_third_page_or_a_length_that_never_settles_is_refused(small, more):
    small.write(TEMPLATE, "<h1>Start here</h1>" + more)
    assert [fault["code"] for fault in small.build_faults()] == ["page-budget"]


def test_it_drops_no_line_however_many_components_there_are(small):
    def change(game):
        game["components"] += [game["components"][1] | {"id": f"guide-{n}"} for n in range(45)]

    small.edit("content/night-watch/game.yaml", change)
    pages = small.build("--paper", "a4").pack("night-watch").page_texts("start-here")
    assert len(pages) == 2
    assert "Guide 44" in " ".join(pages) and "If your printer cannot flip" in " ".join(pages)
