"""A picture of one printed page, and its words. The page is imposed only if either is asked for."""

import io
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from PIL.Image import Image

from tablepack.authoring.page_words import Area, Word, area_of, words_in
from tablepack.cache.jobs import JobRunner
from tablepack.cache.keys import cache_key
from tablepack.cache.store import Result
from tablepack.impose.imposition import PdfRequest, impose_jobs
from tablepack.pdf.jobs import ImposeJob
from tablepack.typeset.raster import letters_on, rasterise

_DPI = 120


class Face(NamedTuple):
    """A card, or the page of a sheet, where it lies on the paper."""

    digest: str
    area: Area


@dataclass(frozen=True)
class PagePicture:
    key: str
    """A hash of what the page shows. The PDF's own key would change with a card on a neighbouring page."""
    pdf: ImposeJob
    number: int
    turn: int
    """Degrees clockwise that bring the text upright."""
    paper: tuple[float, float]
    faces: list[Face]
    label: str
    """What the margins say, apart from the numbers and the stamp."""

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = (round(points * _DPI / 72) for points in self.pdf.size)
        return (height, width) if self.turn % 180 else (width, height)

    @cached_property
    def words(self) -> list[Word]:
        areas = [face.area for face in self.faces]
        return words_in(letters_on(self.pdf.run().blob, 0), areas, self.paper, self.turn)

    def image(self) -> Image:
        return rasterise(self.pdf.run().blob, 0, _DPI, self.turn)

    def run(self) -> Result:
        """The picture, as a PNG."""
        self.image().save(png := io.BytesIO(), "PNG", compress_level=1)
        return Result(None, png.getvalue())


def page_pictures(request: PdfRequest, runner: JobRunner) -> dict[int, PagePicture]:
    """By page number. Blank backs have none."""
    [imposition], printing, pictures = impose_jobs([request], runner), request.job.printing, {}
    for number, page in enumerate(request.job.pages, 1):
        if page:
            cells = [(placed.typeset_page.facts["digest"], placed.cell) for placed in page.side.placed]
            margins = (page.label, page.warning, page.side.caption, number, page.stamp, page.blanks)
            key = cache_key("page picture", request.renderer.fonts, printing, cells, margins)
            turn, paper = -page.side.placed[0].cell.turn % 360, printing.size
            faces = [
                Face(name, area_of((c.left, c.top, c.right, c.bottom), paper, turn)) for name, c in cells
            ]
            pdf, label = imposition.only_page(number - 1), f"{page.label} {page.warning}"
            pictures[number] = PagePicture(key, pdf, number, turn, paper, faces, label)
    return pictures
