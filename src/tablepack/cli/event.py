"""`tablepack event`"""

from collections import Counter
from pathlib import Path

import click

from tablepack.cli import options
from tablepack.cli.messages import report
from tablepack.diagnostics import UsageError
from tablepack.impose.printing import PAPERS, Printing
from tablepack.locale.formatters import formatted, plural
from tablepack.model.document import Document
from tablepack.model.game import Game
from tablepack.publish.event.file import read_event
from tablepack.publish.event.room import LIST_NAME, event_files
from tablepack.publish.event.seating import Table, seat
from tablepack.wording import slug
from tablepack.workspace import composed


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    help="Overrides the file's `paper`, whose default is a4.",
)
@options.out
@options.jobs
@options.sides
@options.back_offset
@options.ink
@options.language
@options.pass_setup
def event(
    setup: options.Setup,
    file: Path,
    paper: str | None,
    sides: str,
    back_offset: tuple[float, float],
    ink: str,
) -> None:
    """Write the print jobs for a whole room of tables."""
    game, document, tables = seated_event(setup, file)
    printing = Printing(paper or document.data["paper"], sides, back_offset, ink)
    with setup.runner() as runner:
        files = event_files(setup.workspace, game, document, tables, printing, runner)
    home = event_folder(file)
    setup.output.write(home, {home + name: pdf for name, pdf in files.items()})
    sizes = Counter(table.players for table in tables)
    seating = formatted([f"{plural(count, 'table')} of {size}" for size, count in sizes.items()], [])
    click.echo(f"Seated {seating}. Start with {setup.output.folder / home / LIST_NAME}", err=True)


def seated_event(setup: options.Setup, file: Path) -> tuple[Game, Document, list[Table]]:
    path = next((path for path in (setup.workspace.root / file, file) if path.is_file()), None)
    if path is None:
        raise UsageError(f"There is no event file {file}.")
    document, warnings = read_event(setup.workspace, path)
    report(warnings, setup.workspace.root)
    [game] = setup.checked_games([document.data["game"]])
    return game, document, seat(game, document)


def event_folder(file: Path) -> str:
    return f"events/{slug(composed(file.stem)) or 'event'}/"
