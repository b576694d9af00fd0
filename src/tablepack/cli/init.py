"""`tablepack init`"""

import shlex
import subprocess
import sys
from pathlib import Path

import click

from tablepack.authoring.new_workspace import REACHABLE_REQUIREMENT, github_obstacle, start_workspace


@click.command()
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.pass_obj
def init(folder: Path, directory: Path) -> None:
    """Start a workspace with an edition of each bundled game. No file is overwritten."""
    target = folder / directory
    for name in start_workspace(target):
        click.echo(f"Kept your {name}", err=True)
    quoted = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    command = quoted(["tablepack", "-C", str(target)])
    click.echo(
        f"The workspace is ready. Edit the games in {target / 'content'}, then:\n\n"
        f"  {command} serve    to see the pages as you type\n"
        f"  {command} build    to make packs for printing",
        err=True,
    )
    if obstacle := github_obstacle(target):
        click.echo(
            f"\nWarning: GitHub Actions cannot use {target / 'requirements.txt'}, as {obstacle}.\n"
            f"Before you push to GitHub, give it a line like this:\n\n  {REACHABLE_REQUIREMENT}",
            err=True,
        )
