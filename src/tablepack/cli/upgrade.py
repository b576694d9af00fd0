"""`tablepack upgrade`"""

from pathlib import Path

import click

from tablepack.authoring.upgrade import upgrade_workspace
from tablepack.locale.formatters import plural
from tablepack.workspace import Workspace


@click.command()
@click.pass_obj
def upgrade(folder: Path) -> None:
    """Bring a workspace up to date. No edit is lost."""
    outcome = upgrade_workspace(Workspace.open(folder))
    for note in outcome.notes:
        click.echo(note, err=True)
    click.echo(f"Refreshed {plural(len(outcome.changed), 'file')}.", err=True)
