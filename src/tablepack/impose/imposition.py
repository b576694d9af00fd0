"""A print job with every page drawn, ready to be written as a PDF."""

from tablepack.impose.drawing import draw
from tablepack.impose.job import ImposeJob
from tablepack.impose.label_font import LabelFont
from tablepack.impose.navigation import navigation
from tablepack.impose.print_job import PrintJob
from tablepack.impose.request import POINTS

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


def imposed(job: PrintJob, font: LabelFont) -> ImposeJob:
    pages = [
        (draw(page, job.page_name(number), job.printing, font), page.side.forms) if page else (b"", [])
        for number, page in enumerate(job.pages, 1)
    ]
    size = (job.printing.size[0] * POINTS, job.printing.size[1] * POINTS)
    duplex = _DUPLEX[job.printing.sides] if job.is_two_sided else "/Simplex"
    return ImposeJob(str(job.title), job.language.code, size, duplex, pages, navigation(job), font.result)
