"""A picture of one printed page. The page is imposed and rasterised only if the picture is asked for."""

import io
from dataclasses import dataclass

from tablepack.impose.job import ImposeJob
from tablepack.impose.print_job import PrintJob
from tablepack.jobs.cache import Result, digest, rasteriser
from tablepack.render.fonts import Fonts
from tablepack.typeset.raster import rasterise


@dataclass(frozen=True)
class PagePicture:
    key: str
    """A hash of what the page shows. The PDF's own key would change with a card on a neighbouring page."""
    pdf: ImposeJob
    dpi: int
    turn: int
    """Degrees clockwise that bring the text upright."""

    @classmethod
    def of(cls, job: PrintJob, imposition: ImposeJob, number: int, fonts: Fonts, dpi: int) -> "PagePicture":
        page = job.pages[number - 1]
        assert page, "blank backs belong to no component"
        faces = [(placed.typeset_page.facts["digest"], placed.cell) for placed in page.side.placed]
        margins = (page.label, page.warning, page.side.caption, number, page.stamp, page.blanks)
        key = digest(rasteriser(__file__), fonts, job.printing, faces, margins, dpi)
        return cls(key, imposition.only_page(number - 1), dpi, -page.side.placed[0].cell.turn % 360)

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = (round(points * self.dpi / 72) for points in self.pdf.size)
        return (height, width) if self.turn % 180 else (width, height)

    def run(self) -> Result:
        """The picture, as a PNG."""
        image = rasterise(self.pdf.run().blob, 0, self.dpi, self.turn)
        image.save(png := io.BytesIO(), "PNG", compress_level=1)
        return Result(None, png.getvalue())
