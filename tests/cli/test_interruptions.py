"""However a build is stopped, it says one plain thing."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these find workers through /proc")


def children(pid):
    return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def started(workspace, generations):
    """A build, once it has a descendant of that generation, and that descendant."""
    cards = [{"title": f"Card {n}", "text": "Words. " * 40} for n in range(300)]
    workspace.edit("content/night-watch/cards.yaml", lambda deck: deck.update(cards=cards))
    build = subprocess.Popen(
        [sys.executable, "-m", "tablepack", "-C", workspace.root, "build", "--jobs=2"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while build.poll() is None:
        found = [build.pid]
        for _ in range(generations):
            found = [child for parent in found for child in children(parent)]
        if found[1:]:
            return build, found[-1]
        time.sleep(0.01)
    pytest.fail("the build ended before it had workers")


@pytest.mark.parametrize("generations", [1, 2], ids=["while WeasyPrint loads", "while typesetting"])
def test_ctrl_c(small, generations):
    build, _ = started(small, generations)
    os.killpg(build.pid, signal.SIGINT)
    assert (build.communicate()[1].split(), build.returncode) == (["Aborted!"], 1)


def test_a_killed_worker(small):
    build, worker = started(small, 2)
    os.kill(worker, signal.SIGKILL)
    [line] = build.communicate()[1].splitlines()
    assert (line.startswith("Error: A process was stopped"), build.returncode) == (True, 1)


def test_a_folder_whose_name_is_not_utf_8(small):
    (small.root / "content/night-watch").rename(small.root / "content" / os.fsdecode(b"caf\xe9"))
    assert [(fault["code"], fault["file"]) for fault in small.build_faults()] == [
        ("encoding", "content/caf?/game.yaml")
    ]
