"""The output folder. Files arrive whole or not at all, and only our own are replaced or deleted."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

from tablepack.cache.file_hashes import FileHashes
from tablepack.cache.keys import sha256
from tablepack.cache.store import Cache
from tablepack.diagnostics import UsageError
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
        self.hashes = FileHashes(self.folder, self.cache)

    def write(
        self, owner: str, files: Mapping[str, bytes], outdates: Callable[[str], bool] = lambda _: True
    ) -> None:
        """Put `files` in place, in order, and delete those earlier files of `owner` that they outdate."""
        from tablepack.pack.placing import locked, put_in_place  # slow, and of no use with nothing to write

        with locked(self.cache.folder) as staging:
            ledger = self._read_ledger()
            earlier = ledger.get(owner, {})
            hashes = {name: sha256(content) for name, content in files.items()}
            changed = [name for name in files if self.hashes.of(name) != hashes[name]]
            for parent in dict.fromkeys((self.folder / name).parent for name in changed):
                self._refuse_link_out(parent)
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
            # A run that was killed while the ledger was away could overwrite nothing again.
            put_in_place(self.folder, changes, staging, never_absent=_LEDGER)
            self.hashes.note(hashes)

    def _refuse_link_out(self, folder: Path) -> None:
        if not folder.resolve().is_relative_to(self.folder):
            raise UsageError(
                f"{folder} leads out of the output folder. Remove the link, or use another `--out`."
            )

    def _refuse_to_overwrite(self, name: str, ledger: Mapping[str, Mapping[str, str]]) -> None:
        path = self.folder / name
        if path.is_dir() or (path.exists() and not any(name in written for written in ledger.values())):
            raise UsageError(f"{path} was not written by tablepack. Move it, or use another `--out`.")

    def _is_as_written(self, name: str, written_hash: str) -> bool:
        is_inside = (self.folder / name).resolve().is_relative_to(self.folder)
        return is_inside and self.hashes.of(name) == written_hash

    def _read_ledger(self) -> dict[str, dict[str, str]]:
        try:
            return {
                owner: dict(files)
                for owner, files in json.loads((self.folder / _LEDGER).read_bytes()).items()
            }
        except (OSError, ValueError, TypeError, AttributeError):
            return {}


def _as_json(ledger: Mapping[str, Mapping[str, str]]) -> bytes:
    return json.dumps(ledger, sort_keys=True, indent=1).encode()
