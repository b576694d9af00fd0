"""Slides are typeset one at a time, and joined into the PDF that typesetting them together would give."""

import io
import shutil

import pikepdf
import pytest
from geometry import picture
from PIL import Image
from support import Scratch, page_texts, render_all

from tablepack.render.renderer import Look, Renderer
from tablepack.typeset.job import TypesetJob

GAME = """format: 1
title: Flood
logo: logo.png
components: [{id: slides, layout: slides, source: slides.yaml, audience: table}]
"""
SLIDES = """slides:
  - {title: Pause, cover: true}
  - {title: Rain, text: "The river is **rising**. See [the map](https://example.org/map)."}
  - {title: Mud, text: "# Cellar\\n\\nIt is full.", points: [Pump, Wait]}
  - {title: Pause, cover: true}
  - {title: Über, cover: true}
"""


@pytest.fixture
def flood(tmp_path):
    workspace = Scratch(tmp_path / "flood")
    Image.new("RGB", (90, 30), "teal").save(logo := io.BytesIO(), "PNG")
    for name, content in [("game.yaml", GAME), ("slides.yaml", SLIDES), ("assets/logo.png", logo.getvalue())]:
        workspace.write(f"content/flood/{name}", content)
    return workspace


def slides_of(workspace):
    return workspace.build("--paper", "a4").pack("flood").path("slides")


def structure(path):
    """What a screen reader and the bookmarks pane are given."""

    def tags(parent):
        children = parent.K if isinstance(parent.K, pikepdf.Array) else [parent.K]
        tagged = [each for each in children if isinstance(each, pikepdf.Dictionary) and "/S" in each]
        return [(str(each.S), pikepdf.Page(each.Pg).index, tags(each)) for each in tagged]

    def marks(items):
        return [
            (
                each.title,
                pikepdf.Page(each.destination[0]).index,
                round(each.destination[3]),
                marks(each.children),
            )
            for each in items
        ]

    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        root = pdf.Root.StructTreeRoot
        parents = pikepdf.NumberTree(root.ParentTree)
        return {
            "tags": tags(root.K[0] if isinstance(root.K, pikepdf.Array) else root.K),
            "parents": [
                {pikepdf.Page(tag.Pg).index for tag in parents[int(page.StructParents)]} for page in pdf.pages
            ],
            "bookmarks": marks(outline.root),
            "links": [str(link.A.URI) for page in pdf.pages for link in page.get("/Annots", [])],
            "language": str(pdf.Root.Lang),
            "pictures": sum(
                isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Image" for each in pdf.objects
            ),
            "fonts": sum(
                isinstance(each, pikepdf.Dictionary) and "/FontFile2" in each for each in pdf.objects
            ),
        }


def test_joined_slides_look_and_read_as_whole_ones(flood, monkeypatch, tmp_path):
    joined = shutil.copy(slides_of(flood), tmp_path / "joined.pdf")
    shutil.rmtree(flood.root / "build")
    monkeypatch.setattr("tablepack.render.sandbox.Sandbox._separately", lambda _, caller: caller())
    whole = slides_of(flood)

    assert joined.read_bytes() != whole.read_bytes()
    assert structure(joined) == structure(whole)
    assert structure(joined)["parents"] == [{0}, {1}, {2}, {3}, {4}]
    assert page_texts(joined) == page_texts(whole)
    assert all(
        picture(joined, page, 2).tobytes() == picture(whole, page, 2).tobytes() for page in range(1, 6)
    )


def test_an_edit_typesets_its_own_slide_alone(flood, monkeypatch):
    slides_of(flood)
    flood.replace("content/flood/slides.yaml", "It is full", "It is dry")
    typeset, run = [], TypesetJob.run
    monkeypatch.setattr(TypesetJob, "run", lambda job: typeset.append(job.html) or run(job))
    warm = slides_of(flood).read_bytes()

    assert [(html.count("<section"), "It is dry" in html) for html in typeset] == [(1, True)]
    shutil.rmtree(flood.root / "build")
    assert warm == slides_of(flood).read_bytes()


def test_a_fault_on_a_later_slide_is_reported_as_in_a_whole_set(flood, monkeypatch):
    flood.replace("content/flood/slides.yaml", "It is full.", "word " * 400)
    [fault] = flood.build_faults()
    monkeypatch.setattr("tablepack.render.sandbox.Sandbox._separately", lambda _, caller: caller())

    assert (fault["code"], fault["line"]) == ("overflow", 4)
    assert [fault] == flood.build_faults()


def test_slides_that_link_to_each_other_stay_together(flood):
    flood.replace("content/flood/slides.yaml", "It is full.", "[Back](#start)")
    game = flood.game("flood")
    rendered = render_all(game, game.variants()[0], Renderer(game.workspace, Look.of(game)))
    assert [each.parts for each in rendered if each.component.id == "slides"] == [[]]
