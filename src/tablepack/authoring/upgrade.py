"""Bringing a workspace up to date: migrate/ deals with older forms, and unedited files are refreshed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

from tablepack.authoring.editor_schemas import editor_schemas
from tablepack.authoring.journal import Changes, apply_changes, finish_changes
from tablepack.authoring.new_workspace import REQUIREMENTS, is_starter_edition, starter_files
from tablepack.authoring.trial_copy import trial_copy
from tablepack.check.workspace import check_workspace
from tablepack.migrate.plan import Plan
from tablepack.migrate.releases import is_unedited, record_of
from tablepack.migrate.steps import WHEN_UPGRADED
from tablepack.sources.init_record import RECORD, fingerprint, record_file
from tablepack.workspace import Workspace


@dataclass(frozen=True)
class Upgraded:
    changed: Collection[str]
    notes: Collection[str]


def upgrade_workspace(workspace: Workspace) -> Upgraded:
    root = workspace.root
    changed = finish_changes(root)
    plan = Plan(workspace, starter_files(), partial(_passing_games, workspace))
    _refresh_unedited(plan)
    for step in WHEN_UPGRADED:
        step(plan)
    kept = {name: mark for name, mark in record_of(root).items() if name not in plan.changes}
    written = {
        name: fingerprint(new) for name, new in plan.changes.items() if new and new == plan.starter.get(name)
    }
    changed += apply_changes(root, plan.changes | {RECORD: record_file(kept | written)})
    # A game's own schemas may have changed, so those for editors are worked out afterwards.
    yaml_files = (path.read_bytes() for path in workspace.content.rglob("*.y*ml") if path.is_file())
    changed += apply_changes(root, editor_schemas(workspace, yaml_files))
    return Upgraded(set(changed) - {RECORD}, plan.notes)


def _refresh_unedited(plan: Plan) -> None:
    root, record = plan.workspace.root, record_of(plan.workspace.root)
    for name, latest in _starter_files_in_use(plan):
        if plan.content(name) == latest or is_unedited(root, name):
            # Today's Makefile may not fit the tablepack.mk that it includes, if that one has been edited.
            if name != "Makefile" or is_unedited(root, "tablepack.mk"):
                plan.changes[name] = latest
        elif (root / name).exists() or (root / name).is_symlink():
            plan.notes += [] if name.startswith("content/") else [f"Kept your edited {name}."]
        elif name not in record and not name.startswith("content/"):  # a deleted file is not put back
            plan.changes[name] = latest


def _starter_files_in_use(plan: Plan) -> Iterator[tuple[str, bytes]]:
    """A folder with only content/ gets no make files, and a game that is the designer's own is left alone."""
    root = plan.workspace.root
    for name, latest in plan.starter.items():
        top, *rest = name.split("/")
        if is_starter_edition(root / top / rest[0]) if top == "content" else (root / REQUIREMENTS).exists():
            yield name, latest


def _passing_games(workspace: Workspace, games: Collection[str], changes: Changes) -> set[str]:
    """Try some changes on a copy of the workspace, and say which of these games then have no error."""
    with trial_copy(workspace) as copy:
        apply_changes(copy.root, changes)
        return {game.id for game in check_workspace(copy, list(games))[0]}
