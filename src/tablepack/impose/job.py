"""Writing one imposed PDF, as a job that can be cached. Workers import it, so it must import little."""

from dataclasses import replace

from tablepack.impose.request import ImposeRequest, Navigation
from tablepack.jobs.cache import KeyedByRepr, Result


class ImposeJob(ImposeRequest, KeyedByRepr):
    def only_page(self, index: int) -> "ImposeJob":
        """One page exactly as it is in the whole PDF, for a picture of it."""
        return replace(self, pages=[self.pages[index]], navigation=Navigation([], []))

    def run(self) -> Result:
        from tablepack.impose.writer import write

        return Result(None, write(self))
