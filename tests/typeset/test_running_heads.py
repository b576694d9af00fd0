import pytest
from support import CHECKOUT

from tablepack.render.fonts import fonts_for
from tablepack.render.stylesheet import Stylesheet
from tablepack.typeset.job import TypesetJob
from tablepack.workspace import Workspace

HEADS = Stylesheet("", '@page :first { @top-center { content: "Running head" } }')


@pytest.mark.parametrize(("kind", "words"), [("sheet", 3), ("face front", 1)])
def test_running_heads_print_on_sheets_and_not_on_cards(kind, words):
    part = f'<section class="{kind}" style="font: 10pt Source Sans Pro">Word</section>'
    job = TypesetJob(
        '<html lang="en">',
        "",
        (part,),
        kind != "sheet",
        (HEADS,),
        fonts_for(Workspace(CHECKOUT)),
        (210, 297),
        (0, 0),
    )
    assert job.run().facts["pages"][0]["words"] == words
