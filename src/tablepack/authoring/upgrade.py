"""Refreshing the files that `init` wrote. A game is refreshed whole or not at all."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from tablepack.authoring.new_workspace import starter_files
from tablepack.migrate.plan import Plan
from tablepack.migrate.releases import FIRST_RELEASE, written_by
from tablepack.migrate.steps import WHEN_UPGRADED
from tablepack.pack.placing import put_in_place
from tablepack.sources.init_record import RECORD, fingerprint, read_record, record_file
from tablepack.workspace import BUNDLED, Workspace, is_litter

_MAKE_FILES = ("Makefile", "tablepack.mk")
"""One includes the other, so they too go together."""


@dataclass
class Upgraded:
    refreshed: int = 0
    kept_games: dict[str, list[str]] = field(default_factory=dict)
    """Each with the files that were edited, added or deleted."""
    kept_files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def upgrade_workspace(workspace: Workspace) -> Upgraded:
    root, latest = workspace.root, starter_files()
    record = read_record(root) or written_by(FIRST_RELEASE)
    outcome, wanted = Upgraded(), dict[str, bytes | None]()

    def is_edited(name: str) -> bool:
        if not (root / name).is_file() or (root / name).is_symlink():
            return (root / name).is_symlink() or (name in record and name in latest)
        known = (record.get(name), fingerprint(latest[name]) if name in latest else None)
        return fingerprint((root / name).read_bytes()) not in known

    games = list(Workspace(BUNDLED).game_folders())
    for game in (game for game in games if (workspace.content / game).is_dir()):
        folders = tuple(
            f"{kind}/{game}/" for kind in ("content", "schemas", "templates") if (root / kind / game).is_dir()
        )
        present = [
            p for folder in folders for p in (root / folder).rglob("*") if p.is_file() and not is_litter(p)
        ]
        names = {
            *(p.relative_to(root).as_posix() for p in present),
            *(n for n in record | latest if n.startswith(folders)),
        }
        if edits := sorted(filter(is_edited, names)):
            outcome.kept_games[game] = edits
        else:
            wanted |= {name: latest.get(name) for name in names}
    for name in (name for name in latest if not set(Path(name).parts[1:2]) & set(games)):
        together = _MAKE_FILES if name in _MAKE_FILES else (name,)
        # What the workspace never had, or gave up, is not put back.
        if (root / Path(name).parts[0]).exists() and not any(map(is_edited, together)):
            wanted[name] = latest[name]
        elif (root / name).exists() and is_edited(name):
            outcome.kept_files.append(name)
    plan = Plan(workspace, dict(wanted), outcome.notes)
    for step in WHEN_UPGRADED:
        step(plan)
    changes = {name: new for name, new in sorted(plan.changes.items()) if _on_disk(root / name) != new}
    with tempfile.TemporaryDirectory(dir=root, prefix=".upgrade-") as staging:
        put_in_place(root, list(changes.items()), Path(staging))
    kept = {name: mark for name, mark in record.items() if name not in wanted}
    written = {name: fingerprint(content) for name, content in wanted.items() if content is not None}
    (root / RECORD).write_bytes(record_file(kept | written))
    outcome.refreshed = len(changes)
    return outcome


def _on_disk(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
