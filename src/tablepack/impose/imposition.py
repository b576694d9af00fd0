"""Print jobs with every page drawn, ready to be written as PDFs."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.cache.jobs import JobRunner
from tablepack.diagnostics import Faults
from tablepack.impose.drawing import draw
from tablepack.impose.labels import labels_of, with_printable_labels
from tablepack.impose.margin_drawing import draw_blank_back
from tablepack.impose.navigation import navigation
from tablepack.impose.print_job import PrintJob
from tablepack.pdf.jobs import ImposeJob
from tablepack.pdf.label_font import LabelFont, LabelFontJob
from tablepack.pdf.request import POINTS
from tablepack.render.renderer import Renderer

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


@dataclass(frozen=True)
class PdfRequest:
    job: PrintJob
    renderer: Renderer
    """It gives the fonts for the labels, and the place to report a fault in one."""


def write_pdfs(requests: Sequence[PdfRequest], runner: JobRunner) -> list[bytes]:
    jobs = impose_jobs(requests, runner)
    results = runner.run("Writing PDFs", jobs)
    return [results[job.key].blob for job in jobs]


def impose_jobs(requests: Sequence[PdfRequest], runner: JobRunner) -> list[ImposeJob]:
    faults, jobs = Faults(), []
    for request in requests:
        with faults.gathering():
            font = label_font(request.renderer, "".join(labels_of(request.job)), runner)
            jobs.append(
                _imposed(with_printable_labels(request.job, font, request.renderer.look.origin), font)
            )
    faults.raise_any()
    return jobs


def label_font(renderer: Renderer, text: str, runner: JobRunner) -> LabelFont:
    job = LabelFontJob.covering(renderer.fonts, text)
    return LabelFont(runner.run("Preparing labels", [job])[job.key])


def _imposed(job: PrintJob, font: LabelFont) -> ImposeJob:
    fronts = job.fronts
    pages = [
        (draw(page, job.page_name(number), job.printing, font), page.side.forms)
        if page
        else (draw_blank_back(fronts[number // 2 - 1], job.printing, font).encode(), [])
        for number, page in enumerate(job.pages, 1)
    ]
    size = (job.printing.size[0] * POINTS, job.printing.size[1] * POINTS)
    duplex = _DUPLEX[job.printing.sides] if job.is_two_sided else "/Simplex"
    return ImposeJob(str(job.title), job.language.code, size, duplex, pages, navigation(job), font.result)
