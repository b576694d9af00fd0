import gc
import os
import shutil
import subprocess
import sys
from functools import cache

import pytest
from filelock import FileLock
from hypothesis import settings
from support import CHECKOUT, Built, Scratch, warm_cache

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # as the command does, since the default looks for garbage throughout each load


@pytest.fixture(scope="session", autouse=True)
def common_folder(tmp_path_factory, worker_id):
    """One for all the test processes."""
    base = tmp_path_factory.getbasetemp()
    folder = base if worker_id == "master" else base.parent
    os.environ["TABLEPACK_TEST_FOLDER"] = str(folder)
    return folder


@pytest.fixture
def workspace(tmp_path):
    """A copy of all the shipped content, to edit. Only what an edit changes is typeset again."""
    warm_cache(tmp_path / "workspace/build")
    return Scratch.with_games(tmp_path / "workspace")


@pytest.fixture
def small(tmp_path):
    """A workspace with only Night Watch, which builds in a moment."""
    return Scratch.with_games(tmp_path / "small", "night-watch")


class Shipped:
    """Every shipped pack. Each game is built when first asked for, once for all the test processes."""

    def __init__(self, folder):
        self.folder = folder
        self.built = cache(self._build)

    def _build(self, game):
        out = self.folder / game
        with FileLock(self.folder / f"{game}.lock"):
            if not (out / "manifest.json").exists():
                warm_cache(out)
                if (packs := CHECKOUT / "build" / game).is_dir():  # the build keeps those that are up to date
                    shutil.copytree(packs, out / game, dirs_exist_ok=True)
                    shutil.copy(CHECKOUT / "build/.tablepack-files.json", out)
                command = [sys.executable, "-m", "tablepack", "-C", CHECKOUT, "build", game, "--out", out]
                result = subprocess.run(command, capture_output=True, text=True, check=False)
                assert result.returncode == 0, result.stdout + result.stderr
        return Built(out)

    def packs(self, game):
        return self.built(game).packs(game)

    def pack(self, game, paper="a4", **variant):
        return self.built(game).pack(game, paper, **variant)


@pytest.fixture(scope="session")
def shipped(common_folder):
    return Shipped(common_folder)


QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium, as a playwright Browser. Open only the test's own files and servers in it."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("Chromium is not on PATH")
    with sync_playwright() as playwright:
        started = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield started
        started.close()
