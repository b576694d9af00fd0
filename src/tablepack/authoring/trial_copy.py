"""A copy of a workspace's sources, on which changes can be tried."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tablepack.sources.init_record import RECORD
from tablepack.workspace import SOURCE_FOLDERS, Workspace


@contextmanager
def trial_copy(workspace: Workspace) -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory(prefix="tablepack-") as scratch:
        root = Path(scratch).resolve()
        for kind in (each for each in SOURCE_FOLDERS if (workspace.root / each).is_dir()):
            shutil.copytree(workspace.root / kind, root / kind, ignore_dangling_symlinks=True)
        if (workspace.root / RECORD).is_file():
            shutil.copyfile(workspace.root / RECORD, root / RECORD)
        yield Workspace(root, workspace.language)
