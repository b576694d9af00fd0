"""`tablepack release`"""

import click

from tablepack.cli import options
from tablepack.publish.release_files import gather_release


@click.command()
@options.out
@options.pass_setup
def release(setup: options.Setup) -> None:
    """Gather the last build's zips of the listed games, and their checksums, in release/."""
    gather_release(setup.workspace, setup.output)
    click.echo(f"Wrote {setup.output.folder / 'release'}", err=True)
