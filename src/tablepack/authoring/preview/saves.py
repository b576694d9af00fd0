"""Noticing that a designer has saved a file."""

import threading
from collections.abc import Iterator
from pathlib import Path

from tablepack.workspace import BUNDLED, SOURCE_FOLDERS, Workspace, is_litter

_QUIET_MS = 12
"""An editor saves in several steps. They count as one save once the folders have been still this long."""
_LONGEST_BURST_MS = 300
_LOOK_FOR_FOLDERS_MS = 200


class Saves:
    """A count of saves that other threads can wait on."""

    def __init__(self) -> None:
        self.count = 0
        self._changed = threading.Condition()

    def add(self) -> None:
        with self._changed:
            self.count += 1
            self._changed.notify_all()

    def wait(self, seen: str | None, seconds: float) -> int:
        """Give the count, once it is not the one already seen or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: str(self.count) != seen, seconds)
            return self.count


def watch_sources(workspace: Workspace) -> Iterator[None]:
    """Yield once when the watch is in place, and then after each save."""
    from watchfiles import watch

    # The workspace itself is not watched, since it may hold .git, .venv and the cache.
    while True:
        folders, is_new = _source_folders(workspace), True
        try:
            for changes in watch(
                *folders,
                watch_filter=lambda _, path: not is_litter(Path(path)),
                step=_QUIET_MS,
                debounce=_LONGEST_BURST_MS,
                rust_timeout=_LOOK_FOR_FOLDERS_MS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                if changes or is_new:
                    is_new = False
                    yield
                if _source_folders(workspace) != folders:
                    break
        except FileNotFoundError:
            continue  # a folder went just as the watch began


def _source_folders(workspace: Workspace) -> dict[Path, tuple[int, int]]:
    """Give each folder's inode and last change, as a folder that is replaced needs a new watch."""
    folders = [
        *(workspace.root / name for name in SOURCE_FOLDERS),
        BUNDLED / "schemas",
        BUNDLED / "templates",
    ]
    found = ((folder, folder.stat()) for folder in folders if folder.is_dir())
    return {folder: (stat.st_ino, stat.st_ctime_ns) for folder, stat in found}
