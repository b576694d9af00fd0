"""Writing one PDF, as a job that can be cached. Only a miss loads pikepdf."""

from dataclasses import replace

from tablepack.cache.keys import Keyed
from tablepack.cache.store import Result
from tablepack.pdf.request import ImposeRequest, Navigation, TaggedRequest


class ImposeJob(ImposeRequest, Keyed):
    def only_page(self, index: int) -> "ImposeJob":
        """Give the job for one page exactly as it is in the whole PDF, for a picture of it."""
        return replace(self, pages=[self.pages[index]], navigation=Navigation([], []))

    def run(self) -> Result:
        from tablepack.pdf.imposed import write_imposed

        return Result(None, write_imposed(self))


class TaggedJob(TaggedRequest, Keyed):
    def run(self) -> Result:
        from tablepack.pdf.tagged import write_tagged

        return Result(None, write_tagged(self))
