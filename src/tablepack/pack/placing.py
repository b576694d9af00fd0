"""Changing several files at once: all of them, or none."""

import shutil
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from filelock import FileLock

from tablepack.diagnostics import UsageError


@contextmanager
def locked(folder: Path) -> Iterator[Path]:
    """Keep other runs out, and give an empty folder inside this one to stage files in."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        for abandoned in folder.glob("staging*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        with staging_folder(folder / "staging") as staging:
            yield staging


@contextmanager
def staging_folder(prefix: Path) -> Iterator[Path]:
    """Make an ordinary folder, and delete it afterwards.

    One of `tempfile`'s is for its owner alone, and on Windows so is every file that is moved out of it.
    """
    (folder := prefix.with_name(f"{prefix.name}-{token_hex(4)}")).mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def put_in_place(
    folder: Path, changes: Sequence[tuple[str, bytes | None]], staging: Path, never_absent: str = ""
) -> None:
    """Give each name its new content, in order; None deletes. If any fails, undo those that were made."""
    for number, (_, content) in enumerate(changes):
        (staging / str(number)).write_bytes(content or b"")
    with _uninterrupted():
        try:
            with ExitStack() as undo:
                for number, (name, content) in enumerate(changes):
                    path, new, aside = folder / name, staging / str(number), staging / f"old-{number}"
                    if path.exists():
                        (shutil.copy if name == never_absent else Path.replace)(path, aside)
                        undo.callback(aside.replace, path)
                    if content is not None:
                        path.parent.mkdir(parents=True, exist_ok=True)
                        new.replace(path)
                        undo.callback(path.replace, new)
                undo.pop_all()
        except OSError as error:
            raise UsageError(
                f"{path} cannot be changed: {error.strerror}. Close it if it is open, and check that it "
                "and its folder are not read-only. Every file is as it was."
            ) from None
        finally:
            for name, _ in changes:
                with suppress(OSError):  # removes emptied folders, up to the first that is not empty
                    for parent in Path(name).parents[:-1]:
                        (folder / parent).rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C and `kill` back for the moment that it takes to rename the files."""
    held: list[int] = []
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: signal.signal(number, lambda number, _: held.append(number)) for number in signals}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for arrived in held:
            signal.raise_signal(arrived)
