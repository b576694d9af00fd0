"""tablepack as one commit has it, run the same way for every commit."""

import compileall
import io
import os
import shutil
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path

from bench.timing import Timing, timed
from tablepack.workspace import BUNDLED


def unpacked(commit: str, folder: Path) -> Path:
    archive = subprocess.run(["git", "-C", BUNDLED, "archive", commit], capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


@dataclass(frozen=True)
class Checkout:
    root: Path

    def compile(self) -> None:
        """Compile the source, as pip did for the rivals."""
        compileall.compile_dir(self.root / "src", quiet=1)

    def run(self, workspace: Path, *arguments: str, cold: bool = False) -> Timing:
        for kept in ("build", "tmp") if cold else ():
            shutil.rmtree(workspace / kept, ignore_errors=True)
        return timed(*self.command(workspace, *arguments), environment=self.environment(workspace))

    def command(self, workspace: Path, *arguments: str) -> list[str]:
        return [sys.executable, "-m", "tablepack", "-C", str(workspace), *arguments]

    def environment(self, workspace: Path) -> dict[str, str]:
        """Give the workspace its own temporary folder, since compiled templates are kept there."""
        (workspace / "tmp").mkdir(exist_ok=True)
        return os.environ | {"PYTHONPATH": str(self.root / "src"), "TMPDIR": str(workspace / "tmp")}
