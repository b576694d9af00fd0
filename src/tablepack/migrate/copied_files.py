"""`init` once copied our schemas and the games' templates. An unedited copy must not hide today's file."""

from dataclasses import replace

from tablepack.migrate.reading import Reading
from tablepack.migrate.releases import known_records
from tablepack.migrate.saved_games import GAME_FOLDERS, is_first_generation
from tablepack.sources.init_record import is_as_recorded
from tablepack.workspace import BUNDLED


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
