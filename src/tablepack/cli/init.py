"""`tablepack init`"""

import shlex
from pathlib import Path

import click

from tablepack.publish.new_workspace import start_workspace


@click.command()
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.pass_obj
def init(folder: Path, directory: Path) -> None:
    """Start a workspace with the bundled games. No file is overwritten."""
    target = folder / directory
    for name in start_workspace(target):
        click.echo(f"Kept your {name}", err=True)
    command = f"tablepack -C {shlex.quote(str(target))}"
    click.echo(
        f"The workspace is ready. Edit the games in {target / 'content'}, then:\n\n"
        f"  {command} serve    to see the pages as you type\n"
        f"  {command} build    to make packs for printing",
        err=True,
    )
