"""The two full games in English, as one checkout has them and builds them."""

import compileall
import io
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path

from bench.timing import Timing, timed
from tablepack.workspace import BUNDLED

RELEASE = "e621904"
_GAMES = ("stop-the-line", "malware-management")


def unpacked_release(folder: Path) -> Path:
    archive = subprocess.run(["git", "-C", BUNDLED, "archive", RELEASE], capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    compileall.compile_dir(folder / "src", quiet=1)
    return folder


class Games:
    def __init__(self, checkout: Path, folder: Path) -> None:
        self._checkout, self._folder = checkout, folder

    def contenders(self) -> dict[str, Callable[[], Timing]]:
        """In order: each build starts from the one before."""
        return {
            "Both games, cold": self._cold,
            "`timer_minutes` changed": lambda: self._edited(
                "malware-management/rules.yaml", "timer_minutes: 3", "timer_minutes: 4"
            ),
            "One word of a case changed": lambda: self._edited(
                "stop-the-line/cases/dry-dock.yaml", "battery maker rang", "battery maker wrote"
            ),
            "`site`, nothing changed": self._site_again,
        }

    def _cold(self) -> Timing:
        shutil.rmtree(self._folder / "packs", ignore_errors=True)
        self._copy_games("packs")
        return self._run("packs", "build")

    def _edited(self, name: str, old: str, new: str) -> Timing:
        path = self._folder / "packs/content" / name
        text = path.read_text(encoding="utf-8")
        assert old in text, f"{name} no longer says “{old}”"
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return self._run("packs", "build")

    def _site_again(self) -> Timing:
        if not (self._folder / "site").exists():
            self._copy_games("site")
            shutil.copytree(self._folder / "packs/build/.cache", self._folder / "site/build/.cache")
            self._run("site", "site")
        return self._run("site", "site")

    def _copy_games(self, workspace: str) -> None:
        for game in _GAMES:
            source, copy = (base / "content" / game for base in (self._checkout, self._folder / workspace))
            shutil.copytree(source, copy, ignore=shutil.ignore_patterns("locales"))

    def _run(self, workspace: str, command: str) -> Timing:
        environment = os.environ | {"PYTHONPATH": str(self._checkout / "src")}
        return timed(
            sys.executable,
            "-m",
            "tablepack",
            "-C",
            self._folder / workspace,
            command,
            environment=environment,
        )
