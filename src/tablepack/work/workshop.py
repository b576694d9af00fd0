"""Running each distinct job once, from the cache where it can and in parallel where it cannot."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Protocol

from tablepack.work.cache import Cache, Result

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many jobs are finished, and how many there are."""


class Job(Protocol):
    @property
    def key(self) -> str: ...

    def run(self) -> Result: ...


class Workshop:
    """Use it in a `with` block, which ends the workers and trims the cache."""

    def __init__(self, cache: Cache, jobs: int | None = None, progress: Progress | None = None) -> None:
        self.cache = cache
        self._jobs = jobs or min(os.cpu_count() or 1, 8)
        self._progress = progress
        self._pool: ProcessPoolExecutor | None = None
        self._has_written = False

    def __enter__(self) -> "Workshop":
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None
        if self._has_written:
            self.cache.trim()

    def run(self, doing: str, jobs: Iterable[Job]) -> dict[str, Result]:
        """Each job's result, by its key."""
        distinct = {job.key: job for job in jobs}
        results = {key: result for key in distinct if (result := self.cache.get(key))}
        missing = [job for key, job in distinct.items() if key not in results]
        for done, (job, result) in enumerate(zip(missing, self._work(missing), strict=True), 1):
            self.cache.put(job.key, result)
            self._has_written = True
            results[job.key] = result
            if self._progress:
                self._progress(doing, done, len(missing))
        return results

    def _work(self, jobs: Sequence[Job]) -> Iterator[Result]:
        if self._pool is None and self._jobs > 1 and len(jobs) > 3:
            self._pool = _start_pool(self._jobs)
        return self._pool.map(_run, jobs) if self._pool else map(_run, jobs)


def _run(job: Job) -> Result:
    return job.run()


def _start_pool(size: int) -> "ProcessPoolExecutor":
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking is quickest, but unsafe once there are threads, and Pango starts its own.
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and "weasyprint" not in sys.modules
    return ProcessPoolExecutor(size, get_context("fork" if can_fork else "spawn"), initializer=_follow_parent)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    from multiprocessing import parent_process

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
