"""The output folder. Files arrive whole or not at all, and only our own are replaced or deleted."""

import json
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path

from tablepack.cache.file_hashes import FileHashes
from tablepack.cache.keys import sha256
from tablepack.cache.store import Cache
from tablepack.diagnostics import UsageError
from tablepack.workspace import BUNDLED, SOURCE_FOLDERS, Workspace

_LEDGER = ".tablepack-files.json"
"""It lists the files that were written for each owner, with their hashes."""

Shares = Mapping[str, Mapping[str, bytes]]
"""Each owner's files, by their paths. An owner names what is replaced whole, such as `site` or a pack."""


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

    def write(self, owner: str, files: Mapping[str, bytes]) -> None:
        """Put `files` in place, in order, and delete whatever else was last written for `owner`."""
        self.write_shares({owner: files})

    def write_shares(self, shares: Shares, is_gone: Callable[[str], bool] = lambda _: False) -> None:
        """Do as `write` does for several owners at once, and delete the files of every owner that is gone."""
        from tablepack.pack.placing import locked, put_in_place  # slow, and of no use with nothing to write

        files = {name: content for share in shares.values() for name, content in share.items()}
        with locked(self.cache.folder) as staging:
            before = self._read_ledger()
            hashes = {name: sha256(content) for name, content in files.items()}
            changed = [name for name in files if self.hashes.of(name) != hashes[name]]
            for parent in dict.fromkeys((self.folder / name).parent for name in changed):
                self._refuse_link_out(parent)
            for name in changed:
                self._refuse_to_overwrite(name, before)
            # A file has one owner, so the others give up any that is written now.
            during = {owner: {n: own[n] for n in own if n not in files} for owner, own in before.items()}
            after = {
                owner: own for owner, own in during.items() if owner not in shares and not is_gone(owner)
            }
            stale = [each for owner, own in during.items() if owner not in after for each in own.items()]
            for owner, share in shares.items():
                after[owner] = {name: hashes[name] for name in share}
                during[owner] = during.get(owner, {}) | after[owner]
            changes = [
                # The files are claimed first, so that the next run can take over from one that is killed.
                (_LEDGER, _as_json(during)),
                *((name, None) for name, written in stale if self._is_as_written(name, written)),
                *((name, files[name]) for name in changed),
                (_LEDGER, _as_json(after)),
            ]
            # A run that was killed while the ledger was away could overwrite nothing again.
            put_in_place(self.folder, changes, staging, never_absent=_LEDGER)
            self.hashes.note(hashes)

    def set_aside_if_edited(self, name: str) -> Path | None:
        """Rename a file that was written for people to type in, if they have. Give its new path."""
        path, written = self.folder / name, [own[name] for own in self._read_ledger().values() if name in own]
        if not (written and path.is_file()) or self.hashes.of(name) in written:
            return None
        names = (path.with_stem(f"{path.stem}-edited-{number}") for number in count(1))
        return path.rename(next(each for each in names if not each.exists()))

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
    return json.dumps({owner: own for owner, own in ledger.items() if own}, sort_keys=True, indent=1).encode()
