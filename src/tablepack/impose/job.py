"""Writing one imposed PDF, as a job that can be cached."""

from dataclasses import replace
from functools import cached_property

from tablepack.impose.drawing import POINTS, draw, form_name
from tablepack.impose.label_font import LabelFont
from tablepack.impose.navigation import Navigation, navigation
from tablepack.impose.print_job import PrintJob
from tablepack.impose.request import ImposeRequest
from tablepack.jobs.cache import Result, digest, toolchain

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


class ImposeJob(ImposeRequest):
    @classmethod
    def of(cls, job: PrintJob, font: LabelFont) -> "ImposeJob":
        pages = []
        sources: dict[str, bytes] = {}
        for number, page in enumerate(job.pages, 1):
            placed = page.side.placed if page else ()
            sources |= {each.typeset_page.key: each.typeset_page.pdf for each in placed}
            forms = {form_name(each): (each.typeset_page.key, each.typeset_page.index) for each in placed}
            pages.append((draw(page, job.page_name(number), job.printing, font) if page else b"", forms))
        size = (job.printing.size[0] * POINTS, job.printing.size[1] * POINTS)
        duplex = _DUPLEX[job.printing.sides] if job.is_two_sided else "/Simplex"
        return cls(
            str(job.title), job.language.code, size, duplex, pages, navigation(job), font.result, sources
        )

    def only_page(self, index: int) -> "ImposeJob":
        """One page exactly as it is in the whole PDF, for a picture of it."""
        sources = {key: self.sources[key] for key, _ in self.pages[index][1].values()}
        return replace(self, pages=[self.pages[index]], navigation=Navigation([], []), sources=sources)

    @cached_property
    def key(self) -> str:
        return digest(toolchain(), self)

    def run(self) -> Result:
        from tablepack.impose.writer import write

        return Result(None, write(self))
