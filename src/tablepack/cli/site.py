"""`tablepack site`"""

from collections.abc import Sequence
from pathlib import Path

import click

from tablepack.cli import options
from tablepack.pack.output import Output
from tablepack.publish.site.assemble import site_files
from tablepack.resolve.selection import select
from tablepack.workspace import Workspace


@click.command()
@options.games
@options.only
@options.out
@options.jobs
@click.pass_obj
def site(
    folder: Path, games: Sequence[str], only: Sequence[tuple[str, str]], out: Path | None, jobs: int | None
) -> None:
    """Check, then write a download site to site/ in the output folder."""
    workspace = Workspace.open(folder)
    output = Output(workspace, out)
    selection = select(options.checked_games(workspace, games), only)
    with options.open_runner(output.cache, jobs) as runner:
        files = site_files(workspace, selection, runner)
    output.write("site", {f"site/{path}": content for path, content in files.items()})
    megabytes = sum(map(len, files.values())) / 1e6
    click.echo(f"Wrote {output.folder / 'site' / 'index.html'} ({megabytes:.1f} MB with its packs)", err=True)
