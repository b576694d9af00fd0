"""Every step, in the order in which it is taken. A step does nothing to what is already in today's form."""

from collections.abc import Callable, Sequence
from pathlib import Path

from tablepack.migrate import (
    code_pages,
    copied_files,
    copied_games,
    first_release,
    make_commands,
    marked_cases,
    saved_games,
    saved_malware_management,
    saved_stop_the_line,
    stop_the_line_editions,
)
from tablepack.migrate.plan import Plan
from tablepack.migrate.reading import Data, Reading
from tablepack.workspace import Workspace

WHEN_READ: tuple[Callable[[Reading], None], ...] = (
    copied_files.pass_over_unedited_copies,
    saved_games.use_saved_templates,
    saved_stop_the_line.restore_names,
    stop_the_line_editions.mend_overrides,
    marked_cases.give_cases_solutions,
    saved_malware_management.restore_names,
    saved_malware_management.stop_rationing_commitments,
    first_release.keep_icon_names_as_typed,
    first_release.read_csv_as_text,
)
"""These are taken in memory each time that a game is read, so that it opens with no `upgrade`."""

WHEN_UPGRADED: tuple[Callable[[Plan], None], ...] = (
    copied_games.turn_copies_into_editions,
    copied_files.clear_away_copied_schemas,
    make_commands.use_commands,
    first_release.write_icons_setting,
    code_pages.name_code_pages,
)
"""These change the designer's files, and only `upgrade` takes them."""


def migration_for(workspace: Workspace, folders: Sequence[Path], game_files: Sequence[Data]) -> Reading:
    reading = Reading(workspace, folders, game_files)
    for step in WHEN_READ:
        step(reading)
    return reading
