"""The output folder. Files arrive whole or not at all, and only our own are replaced or deleted."""

import json
import shutil
import signal
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tablepack.diagnostics import UsageError
from tablepack.jobs.cache import Cache, sha256
from tablepack.workspace import BUNDLED, SOURCE_FOLDERS, Workspace

_LEDGER = ".tablepack-files.json"
"""For each command, the files that it wrote and their hashes."""


class Output:
    def __init__(self, workspace: Workspace, folder: Path | None = None) -> None:
        self.folder = (folder or workspace.root / "build").resolve()
        sources = [base / name for base in (workspace.root, BUNDLED) for name in SOURCE_FOLDERS]
        for source in (path.resolve() for path in [*sources, *workspace.game_folders().values()]):
            if source.is_relative_to(self.folder) or self.folder.is_relative_to(source):
                raise UsageError(
                    f"The output folder {self.folder} overlaps the sources in {source}. Choose another."
                )
        if self.folder.exists() and not self.folder.is_dir():
            raise UsageError(f"{self.folder} is a file, so it cannot be the output folder.")
        self.cache = Cache(self.folder / ".cache")

    def write(
        self, owner: str, files: Mapping[str, bytes], outdates: Callable[[str], bool] = lambda _: True
    ) -> None:
        """Put `files` in place, in order, and delete those earlier files of `owner` that they outdate."""
        with self._locked() as staging:
            ledger = self._read_ledger()
            earlier = ledger.get(owner, {})
            hashes = {name: sha256(content) for name, content in files.items()}
            changed = [name for name in files if self.hash_on_disk(name) != hashes[name]]
            for name in changed:
                self._refuse_to_overwrite(name, ledger)
            stale = {
                name: earlier.pop(name) for name in list(earlier) if name not in files and outdates(name)
            }
            unwanted = [name for name in stale if self._is_as_written(name, stale[name])]
            changes = [
                # Claimed first, so that the next run can take over from one that is killed midway.
                (_LEDGER, _as_json(ledger | {owner: earlier | stale | hashes})),
                *((name, None) for name in unwanted),
                *((name, files[name]) for name in changed),
                (_LEDGER, _as_json(ledger | {owner: earlier | hashes})),
            ]
            put_in_place(self.folder, changes, staging)

    @contextmanager
    def _locked(self) -> Iterator[Path]:
        """Keeps other runs out, and gives an empty folder to stage files in."""
        from filelock import FileLock

        self.cache.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.cache.folder / "lock"):
            for abandoned in self.cache.folder.glob("staging*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            with TemporaryDirectory("", "staging", self.cache.folder, ignore_cleanup_errors=True) as folder:
                yield Path(folder)

    def _refuse_to_overwrite(self, name: str, ledger: Mapping[str, Mapping[str, str]]) -> None:
        path = self.folder / name
        if not path.parent.resolve().is_relative_to(self.folder):
            raise UsageError(
                f"{path.parent} leads out of the output folder. Remove the link, or use another `--out`."
            )
        if path.is_dir() or (path.exists() and not any(name in written for written in ledger.values())):
            raise UsageError(f"{path} was not written by tablepack. Move it, or use another `--out`.")

    def hash_on_disk(self, name: str) -> str | None:
        path = self.folder / name
        return sha256(path.read_bytes()) if path.is_file() else None

    def _is_as_written(self, name: str, written_hash: str) -> bool:
        is_inside = (self.folder / name).resolve().is_relative_to(self.folder)
        return is_inside and self.hash_on_disk(name) == written_hash

    def _read_ledger(self) -> dict[str, dict[str, str]]:
        try:
            return {
                owner: dict(files)
                for owner, files in json.loads((self.folder / _LEDGER).read_bytes()).items()
            }
        except (OSError, ValueError, TypeError, AttributeError):
            return {}


def put_in_place(folder: Path, changes: Sequence[tuple[str, bytes | None]], staging: Path) -> None:
    """Give each name its new content, in order; None deletes. If any fails, undo those that were made."""
    for number, (_, content) in enumerate(changes):
        (staging / str(number)).write_bytes(content or b"")
    with _uninterrupted():
        try:
            with ExitStack() as undo:
                for number, (name, content) in enumerate(changes):
                    path, new, aside = folder / name, staging / str(number), staging / f"old-{number}"
                    if path.exists():
                        # The ledger is copied: a run killed while it was away could overwrite nothing again.
                        (shutil.copy if name == _LEDGER else Path.replace)(path, aside)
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


def _as_json(ledger: Mapping[str, Mapping[str, str]]) -> bytes:
    return json.dumps(ledger, sort_keys=True, indent=1).encode()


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
