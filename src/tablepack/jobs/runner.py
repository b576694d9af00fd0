"""Running each distinct job once, from the cache where it can and in parallel where it cannot."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Protocol

from tablepack.jobs.cache import Cache, Result

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing.context import BaseContext

_PRELOAD = ["tablepack.typeset.preload", "concurrent.futures.process"]
_FEW = 3
"""Up to this many jobs run in this process, which is quicker than starting workers."""

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many jobs are finished, and how many there are."""


class WorkerLost(Exception):
    """A worker process ended without finishing its job."""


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
            _context()
            self._is_warm = True

    def run(self, doing: str, jobs: Iterable[Job]) -> dict[str, Result]:
        """Each job's result, by its key."""
        return self.start(doing, jobs)()

    def start(self, doing: str, jobs: Iterable[Job]) -> Callable[[], dict[str, Result]]:
        """Workers start on the first jobs while later ones are still made. Call what comes back to wait."""
        found: dict[str, Result | None] = {}

        def missing() -> Iterator[Job]:
            for job in jobs:
                if job.key not in found and not found.setdefault(job.key, self.cache.get(job.key)):
                    yield job

        @_noticing_lost_workers()
        def results() -> dict[str, Result]:
            for done, (key, finish) in enumerate(started.items(), 1):
                found[key] = result = finish()
                self.cache.put(key, result)
                self._has_written = True
                if self._progress:
                    self._progress(doing, done, len(started))
            return {key: result for key, result in found.items() if result}

        with _noticing_lost_workers():
            started = self._submitted(missing())
        return results

    def _submitted(self, jobs: Iterator[Job]) -> dict[str, Callable[[], Result]]:
        few = 0 if self._is_warm else _FEW
        first = list(islice(jobs, few + 1))
        if self._pool is None and self._jobs > 1 and len(first) > few:
            self._pool = worker_pool(self._jobs)
        return {job.key: self._started(job) for job in chain(first, jobs)}

    def _started(self, job: Job) -> Callable[[], Result]:
        with _interrupt_held():
            return self._pool.submit(_run, job).result if self._pool else partial(_run, job)


@contextmanager
def _noticing_lost_workers() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor  # here, as a build with nothing to do needs none of it

    try:
        yield
    except (BrokenExecutor, ConnectionError, EOFError):
        raise WorkerLost from None


def worker_pool(size: int) -> "ProcessPoolExecutor":
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(size, _context(), initializer=_follow_parent)


def _run(job: Job) -> Result:
    return job.run()


def _context() -> "BaseContext":
    """Workers fork from a clean helper: forking this process is unsafe once Pango or a server has threads."""
    import multiprocessing

    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    from multiprocessing import forkserver, resource_tracker

    forkserver.set_forkserver_preload(_PRELOAD)
    resource_tracker.ensure_running()  # first, since starting it lets Ctrl-C through again
    with _interrupt_held():
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


@contextmanager
def _interrupt_held() -> Iterator[None]:
    """Processes started meanwhile never hear Ctrl-C, so none shows a traceback while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    from multiprocessing import parent_process

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
