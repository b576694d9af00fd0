"""The output folder. Files arrive whole or not at all, and only our own are replaced or deleted."""

import json
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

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
        with self._locked():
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
            with self._staging() as staging:
                for number, name in enumerate(changed):
                    (staging / str(number)).write_bytes(files[name])
                # Claimed first, so that the next run can take over from one that is killed midway.
                claim = _staged(staging / "first", ledger | {owner: earlier | stale | hashes})
                moves: list[tuple[str, Path | None]] = [(_LEDGER, claim)]
                moves += [(name, None) for name in unwanted]
                moves += [(name, staging / str(number)) for number, name in enumerate(changed)]
                moves += [(_LEDGER, _staged(staging / "last", ledger | {owner: earlier | hashes}))]
                with _uninterrupted():
                    self._move_all(moves, staging)

    def _move_all(self, moves: Sequence[tuple[str, Path | None]], staging: Path) -> None:
        """Give each name its new file, or none. If any cannot be changed, undo those that were."""
        try:
            with ExitStack() as undo:
                for number, (name, new) in enumerate(moves):
                    path, aside = self.folder / name, staging / f"old-{number}"
                    if path.exists():
                        # Without its ledger, even for a moment, a killed run would disown every file.
                        (shutil.copy if name == _LEDGER else Path.replace)(path, aside)
                        undo.callback(aside.replace, path)
                    if new:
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
            for name, _ in moves:
                with suppress(OSError):  # the first folder with anything in it ends the climb
                    for parent in Path(name).parents[:-1]:
                        (self.folder / parent).rmdir()

    @contextmanager
    def _staging(self) -> Iterator[Path]:
        for abandoned in self.cache.folder.glob("staging*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(
            "", "staging", self.cache.folder, ignore_cleanup_errors=True
        ) as folder:
            yield Path(folder)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        self.cache.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.cache.folder / "lock"):
            yield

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


def _staged(path: Path, ledger: Mapping[str, Mapping[str, str]]) -> Path:
    path.write_text(json.dumps(ledger, sort_keys=True, indent=1), encoding="utf-8")
    return path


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
