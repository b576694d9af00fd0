"""Running each distinct job once, from the cache where it can and in parallel where it cannot."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Protocol

from tablepack.cache.store import Cache, Result
from tablepack.cache.workers import interrupt_held, noticing_lost_workers, worker_context, worker_pool

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

_FEW = 3
"""Up to this many jobs run in this process, which is quicker than starting workers."""

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many jobs are finished, and how many there are."""


class Job(Protocol):
    @property
    def key(self) -> str: ...

    def run(self) -> Result: ...


class JobRunner:
    """Use it in a `with` block, which ends the workers and trims the cache."""

    def __init__(self, cache: Cache, jobs: int | None = None, progress: Progress | None = None) -> None:
        self.cache = cache
        self._jobs = jobs or min(os.cpu_count() or 1, 8)
        self._progress = progress
        self._pool: ProcessPoolExecutor | None = None
        self._has_written = self._is_warm = False

    def __enter__(self) -> "JobRunner":
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None
        if self._has_written:
            self.cache.trim()

    def warm_up(self) -> None:
        """Let WeasyPrint start loading in the background, when there is likely to be work for it."""
        if self._jobs > 1 and sys.platform == "linux":
            worker_context()
            self._is_warm = True

    def run(self, doing: str, jobs: Iterable[Job]) -> dict[str, Result]:
        """Give each job's result by its key. Workers start on the first jobs while later ones are made."""
        found: dict[str, Result | None] = {}

        def missing() -> Iterator[Job]:
            for job in jobs:
                if job.key not in found and not found.setdefault(job.key, self.cache.get(job.key)):
                    yield job

        with noticing_lost_workers():
            started = self._submitted(missing())
            for done, (key, finish) in enumerate(started.items(), 1):
                found[key] = result = finish()
                self.cache.put(key, result)
                self._has_written = True
                if self._progress:
                    self._progress(doing, done, len(started))
        return {key: result for key, result in found.items() if result}

    def _submitted(self, jobs: Iterator[Job]) -> dict[str, Callable[[], Result]]:
        few = 0 if self._is_warm else _FEW
        first = list(islice(jobs, few + 1))
        if self._pool is None and self._jobs > 1 and len(first) > few:
            self._pool = worker_pool(self._jobs)
        return {job.key: self._started(job) for job in chain(first, jobs)}

    def _started(self, job: Job) -> Callable[[], Result]:
        with interrupt_held():
            return self._pool.submit(_run, job).result if self._pool else partial(_run, job)


def _run(job: Job) -> Result:
    return job.run()
