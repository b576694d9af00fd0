"""`tablepack export`"""

from collections.abc import Sequence
from pathlib import Path

import click

from tablepack.cli import options
from tablepack.diagnostics import UsageError
from tablepack.pack.edition import select, typeset_editions
from tablepack.pack.output import Output
from tablepack.publish.export.order import export_files, variant_folder
from tablepack.validate.formatters import plural
from tablepack.workspace import Workspace


@click.command()
@click.argument("name", metavar="GAME")
@options.only
@options.out
@options.jobs
@click.pass_obj
def export(
    folder: Path, name: str, only: Sequence[tuple[str, str]], out: Path | None, jobs: int | None
) -> None:
    """Write a game's decks for a print shop, as PDFs and PNGs."""
    workspace = Workspace.open(folder)
    output = Output(workspace, out)
    [game] = options.checked_games(workspace, [name])
    with options.open_workshop(output.cache, jobs) as workshop:
        editions = typeset_editions(workspace, select([game], only), "colour", workshop, decks_only=True)
        files = export_files(editions, workshop)
    if not files:
        raise UsageError(f"`{game.id}` has no decks to export{' in those variants' if only else ''}.")
    home = f"export/{game.id}/"
    replaced = tuple(f"{home}{variant_folder(edition)}/" for edition in editions) if only else home
    output.write(
        "export",
        {home + path: content for path, content in files.items()},
        outdates=lambda path: path.startswith(replaced),
    )
    decks = sum(len(edition.pieces) for edition in editions)
    click.echo(f"Exported {plural(decks, 'deck')} to {output.folder / home}", err=True)
