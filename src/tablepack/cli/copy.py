"""`tablepack copy`"""

from pathlib import Path

import click

from tablepack.authoring.copying import copy_out
from tablepack.locale.formatters import plural
from tablepack.workspace import Workspace


@click.command()
@click.argument("name", metavar="GAME | PATH")
@click.pass_obj
def copy(folder: Path, name: str) -> None:
    """Copy a bundled game or file into the workspace, to edit as your own."""
    first, *others = copy_out(Workspace.open(folder), name)
    more = f" and {plural(len(others), 'other file')}" if others else ""
    click.echo(f"Wrote {first}{more}. What you copy gets no more of the original's fixes.", err=True)
