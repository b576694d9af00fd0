"""Timing a process, and timing a save under `tablepack serve`."""

import ctypes
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from bench.deck import Deck

TABLEPACK = Path(sys.executable).with_name("tablepack")
_PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float = 0.0
    """The peak of the largest process, workers included."""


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


@contextmanager
def serving(deck: Deck) -> Iterator[Callable[[], Timing]]:
    """Gives a function that saves an edit, and times the calls that the browser makes to show it."""
    command = [str(TABLEPACK), "-C", str(deck.folder), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://[\w.:]+", server.stdout.readline())[0]
            opener = build_opener(ProxyHandler({}))

            def get(path: str) -> Any:
                with opener.open(address + path) as response:
                    return response.read()

            def images() -> set[str]:
                return {page["image"] for page in json.loads(get("/view"))["pages"]}

            def save() -> Timing:
                before, saves = images(), json.loads(get("/saves"))["saves"]
                start = time.perf_counter()
                deck.edit_one_card()
                get(f"/saves?after={saves}")
                [changed] = images() - before
                get(changed)
                return Timing(time.perf_counter() - start)

            save()  # the first one warms the process
            yield save
        finally:
            server.terminate()
