"""A picture of one printed page, and its words. The page is imposed only if either is asked for."""

import io
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from tablepack.authoring.page_words import Area, Word, area_of, words_in
from tablepack.impose.job import ImposeJob
from tablepack.impose.print_job import PrintJob
from tablepack.jobs.cache import Result, digest, rasteriser
from tablepack.render.fonts import Fonts
from tablepack.typeset.raster import letters_on, rasterise

if TYPE_CHECKING:
    from PIL.Image import Image


class Face(NamedTuple):
    """A card, or the page of a sheet, where it lies on the paper."""

    digest: str
    area: Area


@dataclass(frozen=True)
class PagePicture:
    key: str
    """A hash of what the page shows. The PDF's own key would change with a card on a neighbouring page."""
    pdf: ImposeJob
    dpi: int
    turn: int
    """Degrees clockwise that bring the text upright."""
    paper: tuple[float, float]
    faces: tuple[Face, ...]
    label: str
    """What the margins say, apart from the numbers and the stamp."""

    @classmethod
    def of(cls, job: PrintJob, imposition: ImposeJob, number: int, fonts: Fonts, dpi: int) -> "PagePicture":
        page = job.pages[number - 1]
        assert page, "blank backs belong to no component"
        cells = [(placed.typeset_page.facts["digest"], placed.cell) for placed in page.side.placed]
        margins = (page.label, page.warning, page.side.caption, number, page.stamp, page.blanks)
        key = digest(rasteriser(__file__), fonts, job.printing, cells, margins, dpi)
        turn, paper = -page.side.placed[0].cell.turn % 360, job.printing.size
        faces = tuple(
            Face(name, area_of((c.left, c.top, c.right, c.bottom), paper, turn)) for name, c in cells
        )
        label = f"{page.label} {page.warning}"
        return cls(key, imposition.only_page(number - 1), dpi, turn, paper, faces, label)

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = (round(points * self.dpi / 72) for points in self.pdf.size)
        return (height, width) if self.turn % 180 else (width, height)

    @cached_property
    def words(self) -> list[Word]:
        areas = [face.area for face in self.faces]
        return words_in(letters_on(self.pdf.run().blob, 0), areas, self.paper, self.turn)

    def image(self) -> "Image":
        return rasterise(self.pdf.run().blob, 0, self.dpi, self.turn)

    def run(self) -> Result:
        """The picture, as a PNG."""
        self.image().save(png := io.BytesIO(), "PNG", compress_level=1)
        return Result(None, png.getvalue())
