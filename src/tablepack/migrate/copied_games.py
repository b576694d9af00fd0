"""`init` once copied each game whole. An untouched copy becomes an edition of the bundled game."""

import re
from collections.abc import Collection

from tablepack.migrate.plan import Plan
from tablepack.migrate.releases import is_unedited, known_records
from tablepack.model.config import GAME_FILE
from tablepack.sources.game_files import GameFiles, lineage
from tablepack.sources.init_record import is_as_recorded
from tablepack.wording import listed
from tablepack.workspace import BUNDLED, Workspace, files_under


def turn_copies_into_editions(plan: Plan) -> None:
    """A game's content, templates and schemas go together or stay together."""
    workspace, bundled = plan.workspace, Workspace(BUNDLED).game_folders()
    games = {name: lineage(workspace, folder) for name, folder in workspace.game_folders().items()}
    copies = {name: files for name, files in games.items() if name in bundled and not files.is_namesake}
    replaced: set[str] = set()
    for name, files in sorted(copies.items(), key=lambda copy: len(copy[1].folders)):  # parents first
        kept_parents = [each.name for each in files.folders[1:] if each.parent == workspace.content]
        editions = [each for each in games.keys() - copies if files.folders[0] in games[each].folders]
        changes = _as_edition(plan, name, files)
        if edits := _edits(workspace, name):
            more = [f"{len(edits) - 5} more"] * (len(edits) > 5)
            _keep(plan, name, f"you changed {listed([*edits[:5], *more])}")
        elif kept_parents := [each for each in kept_parents if each in copies.keys() - replaced]:
            _keep(plan, name, f"it extends your copy of {kept_parents[0]}")
        elif broken := _broken_by(plan, changes, editions):
            _keep(plan, name, f"your {listed(broken)} would not pass `check` with today's game")
        else:
            plan.changes |= changes
            replaced.add(name)
            plan.notes.append(f"{name} is now a small edition of the bundled game, and gets its fixes.")
        # An edition used to be listed without asking. Ours stays so, and the designer's own do not.
        is_ours = is_unedited(workspace.root, f"content/{name}/{GAME_FILE}")
        if name not in replaced and is_ours and files.folders[1:] and _was_listed(files):
            plan.add_setting(name, "listed: true")


def _as_edition(plan: Plan, game: str, files: GameFiles) -> dict[str, bytes | None]:
    edition = {name: raw for name, raw in plan.starter.items() if name.startswith(f"content/{game}/")}
    config, line = f"content/{game}/{GAME_FILE}", f"listed: {str(_was_listed(files)).lower()}".encode()
    edition[config] = re.sub(rb"(?m)^listed: \w+", line, edition[config])
    return {**dict.fromkeys(_files_of(plan.workspace, game)), **edition}


def _was_listed(files: GameFiles) -> bool:
    return next((each["listed"] is True for each in files.game_files if "listed" in each), True)


def _files_of(workspace: Workspace, game: str) -> list[str]:
    folders = (workspace.root / kind / game for kind in ("content", "schemas", "templates"))
    return [workspace.label(path) for folder in folders for path in files_under(folder)]


def _edits(workspace: Workspace, game: str) -> list[str]:
    """The files that were changed, added or deleted, going by the record that the copy is nearest to."""
    root, present = workspace.root, _files_of(workspace, game)
    candidates = (
        sorted(
            name
            for name in {*present, *(each for each in record if each.startswith(f"content/{game}/"))}
            if not is_as_recorded(root, name, record)
        )
        for record in known_records(root)
    )
    return min(candidates, key=len)


def _broken_by(plan: Plan, changes: dict[str, bytes | None], games: Collection[str]) -> list[str]:
    if not games:
        return []
    return sorted(plan.passing(games, plan.changes) - plan.passing(games, plan.changes | changes))


def _keep(plan: Plan, game: str, reason: str) -> None:
    plan.notes.append(
        f"Kept your copy of {game}, since {reason}. It still builds.\n"
        f"  For the bundled game's fixes, move content/{game}, schemas/{game} and templates/{game} away,\n"
        f"  run `tablepack new game {game} --extends {game}`, and make your changes there again."
    )
