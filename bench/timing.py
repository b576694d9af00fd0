"""Timing a process."""

import ctypes
import os
import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float = 0.0
    """The peak of the largest process, workers included."""


Contender = Callable[[], Timing]


def timed(*command: str | Path, environment: Mapping[str, str] | None = None) -> Timing:
    # Workers' helper outlives the build by a moment. Adopting it lets its peak memory be read too.
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
    start = time.perf_counter()
    process = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, process_group=0, env=environment
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds, kibibytes = time.perf_counter() - start, usage.ru_maxrss
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    with suppress(ChildProcessError):
        while True:
            kibibytes = max(kibibytes, os.wait4(-process.pid, 0)[2].ru_maxrss)
    return Timing(seconds, kibibytes * 1024 / 1e6)
