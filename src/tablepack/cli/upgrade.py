"""`tablepack upgrade`"""

from pathlib import Path

import click

from tablepack.authoring.upgrade import upgrade_workspace
from tablepack.locale.formatters import plural
from tablepack.wording import listed
from tablepack.workspace import Workspace


@click.command()
@click.pass_obj
def upgrade(folder: Path) -> None:
    """Refresh what `init` wrote and nobody has edited."""
    outcome = upgrade_workspace(Workspace.open(folder))
    for note in outcome.notes:
        click.echo(note, err=True)
    for name in outcome.kept_files:
        click.echo(f"Kept your edited {name}.", err=True)
    for game, edits in outcome.kept_games.items():
        more = [f"{len(edits) - 5} more"] * (len(edits) > 5)
        click.echo(
            f"Kept all of {game} as it was, since you changed {listed([*edits[:5], *more])}.\n"
            f"  For its fixes, make an edition: run `tablepack new game NAME --extends {game}`,\n"
            f"  put what you changed in files of the same names there, then delete content/{game},\n"
            f"  schemas/{game} and templates/{game}, so that the bundled game is used.\n"
            "  Keep any template that you edited: it takes the place of the bundled one.",
            err=True,
        )
    click.echo(f"Refreshed {plural(outcome.refreshed, 'file')}.", err=True)
