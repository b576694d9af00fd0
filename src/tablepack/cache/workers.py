"""The processes that run jobs in parallel."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing.context import BaseContext

_PRELOAD = ["tablepack.typeset.preload", "concurrent.futures.process"]


class WorkerLost(Exception):
    """A worker process ended without finishing its job."""


@contextmanager
def noticing_lost_workers() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor  # here, as a build with nothing to do needs none of it

    try:
        yield
    except (BrokenExecutor, ConnectionError, EOFError):
        raise WorkerLost from None


def worker_pool(size: int) -> "ProcessPoolExecutor":
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(size, worker_context(), initializer=_follow_parent)


def worker_context() -> "BaseContext":
    """Workers fork from a clean helper: forking this process is unsafe once Pango or a server has threads."""
    import multiprocessing

    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    from multiprocessing import forkserver, resource_tracker

    forkserver.set_forkserver_preload(_PRELOAD)
    resource_tracker.ensure_running()  # first, since starting it lets Ctrl-C through again
    with interrupt_held():
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


@contextmanager
def interrupt_held() -> Iterator[None]:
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
