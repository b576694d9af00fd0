"""A git revision of a workspace, written to a temporary folder. The repository is only read."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tablepack.diagnostics import UsageError
from tablepack.sources.init_record import RECORD
from tablepack.workspace import SOURCE_FOLDERS, Workspace

_LOCATIONS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_INDEX_FILE")


@dataclass(frozen=True)
class Revision:
    name: str
    commit: str
    workspace: Workspace


@contextmanager
def exported(workspace: Workspace, name: str) -> Iterator[Revision]:
    here = workspace.root
    top = _git(here, "rev-parse", "--show-toplevel", failing=f"git finds no repository at {here}")
    inner = _git(here, "rev-parse", "--show-prefix")
    commit = _commit(here, name)
    with tempfile.TemporaryDirectory(prefix="tablepack-") as scratch:
        # An index of our own gives the files as a checkout would. `git archive` obeys `export-ignore`.
        index, tree = Path(scratch, "index"), Path(scratch, "tree").resolve()
        _git(Path(top), "-c", "core.splitIndex=false", "read-tree", commit, index=index)
        sources = [f":(literal){inner}{folder}" for folder in (*SOURCE_FOLDERS, RECORD)]
        files = _git(Path(top), "ls-files", "-z", "--", *sources, index=index)
        _git(Path(top), "checkout-index", "-z", "--stdin", f"--prefix={tree}/", index=index, given=files)
        root = tree / inner
        if not (root / "content").is_symlink():
            (root / "content").mkdir(parents=True, exist_ok=True)  # the revision may be older than any game
        yield Revision(name, commit, Workspace.open(root, workspace.language))


def _commit(folder: Path, name: str) -> str:
    unknown = f"git knows no revision `{name}`. Name a branch, tag or commit, such as `main` or `HEAD~1`"
    if name.startswith(("-", "^")):  # git would take it for an option, or for the end of a range
        raise UsageError(f"{unknown}.")
    found = _git(folder, "rev-parse", "--verify", "--quiet", name, failing=unknown)
    return _git(folder, "rev-parse", "--verify", "--quiet", f"{found}^{{commit}}", failing=unknown)


def _environment(folder: Path) -> dict[str, str]:
    """A git hook sets GIT_DIR, which makes git take whatever folder it runs in for the repository's top.

    So such variables count only for a folder that is in no repository of its own.
    """
    others = {name: value for name, value in os.environ.items() if name not in _LOCATIONS}
    if any((each / ".git").exists() for each in (folder, *folder.parents)):
        return others
    return others | {name: str(Path(os.environ[name]).absolute()) for name in _LOCATIONS if os.getenv(name)}


def _git(
    folder: Path,
    *arguments: str,
    failing: str = "git cannot read the revision",
    index: Path | None = None,
    given: str = "",
) -> str:
    environment = _environment(folder) | ({"GIT_INDEX_FILE": str(index)} if index else {})
    command = ["git", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, input=os.fsencode(given), env=environment, capture_output=True)
    except FileNotFoundError:
        raise UsageError("`tablepack diff` needs git, which is not installed or not on the PATH.") from None
    if done.returncode:
        raise UsageError(f"{failing}.\n{done.stderr.decode(errors='replace')}".strip())
    return os.fsdecode(done.stdout).removesuffix("\n")
