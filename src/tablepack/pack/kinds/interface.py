"""What a kind of output gives to a pack."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from tablepack.cache.jobs import Job, JobRunner
from tablepack.model.component import Component
from tablepack.pack.plan import Plan


@dataclass(frozen=True)
class PackFile:
    folder: str
    """The pack's zip holds every file whose folder is the pack's own."""
    name: str
    component: Component
    """The file holds this component, or opens with it."""
    job: Job | None = None
    content: bytes = b""
    """Writing the pack fills this in from the job. A file that is quick to make needs no job."""
    card: str = ""
    """If the file holds just one card of a deck, this says which."""
    deflate: bool = False
    """Deflating is slow and saves little of most PDFs, so a zip does it only where asked."""

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.name}"


class Kind(Protocol):
    def files(self, plan: Plan, runner: JobRunner) -> Iterable[PackFile]:
        """Give the pack's files of this kind. The runner is for whatever their jobs need beforehand."""

    def listed(self, plan: Plan, written: Sequence[PackFile]) -> dict[str, object]:
        """Give the keys that those files add to the pack's entry in the manifest."""
