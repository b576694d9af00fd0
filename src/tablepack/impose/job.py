"""Writing one imposed PDF, as a job that can be cached. Workers import it, so it must import little."""

from dataclasses import replace

from tablepack.cache.keys import Keyed
from tablepack.cache.store import Result
from tablepack.impose.request import ImposeRequest, Navigation


class ImposeJob(ImposeRequest, Keyed):
    def only_page(self, index: int) -> "ImposeJob":
        """One page exactly as it is in the whole PDF, for a picture of it."""
        return replace(self, pages=[self.pages[index]], navigation=Navigation([], []))

    def run(self) -> Result:
        from tablepack.impose.writer import write

        return Result(None, write(self))
