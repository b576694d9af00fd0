"""`init` once copied our schemas and the games' templates. An unedited copy must not hide today's file."""

from dataclasses import replace

from tablepack.migrate.plan import Plan
from tablepack.migrate.reading import Reading
from tablepack.migrate.releases import is_unedited, known_records
from tablepack.migrate.saved_games import GAME_FOLDERS, is_first_generation
from tablepack.sources.init_record import is_as_recorded
from tablepack.workspace import BUNDLED, files_under


def pass_over_unedited_copies(reading: Reading) -> None:
    """A saved copy of a game goes on using the schemas and templates that were saved with it."""
    root, in_use = reading.workspace.root, GAME_FOLDERS if is_first_generation(reading) else ()
    if root == BUNDLED:
        return
    unedited = frozenset(
        root / name
        for record in known_records(root)
        for name in record
        if name.startswith(("schemas/", "templates/"))
        and not name.startswith(in_use)
        and is_as_recorded(root, name, record)
    )
    reading.workspace = replace(reading.workspace, passed_over=unedited)


def clear_away_copied_schemas(plan: Plan) -> None:
    """While a first line of the designer's still points an editor at schemas/, the copies are refreshed."""
    root, label = plan.workspace.root, plan.workspace.label
    shared = (name for name in map(label, files_under(root / "schemas")) if not name.startswith(GAME_FOLDERS))
    if not (copies := [name for name in shared if is_unedited(root, name)]):
        return
    plan.changes |= dict.fromkeys(copies)
    if any(b"../schemas/" in (plan.content(label(path)) or b"") for path in files_under(root / "content")):
        for path in files_under(BUNDLED / "schemas"):
            if not (name := label(path)).startswith(GAME_FOLDERS) and plan.content(name) is None:
                plan.changes[name] = plan.starter[name] = path.read_bytes()
