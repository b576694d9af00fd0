"""`tablepack site`"""

from collections.abc import Sequence
from pathlib import Path

import click

from tablepack.cli import options
from tablepack.cli.report import report
from tablepack.pack.output import Output
from tablepack.publish.site.build import build_site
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
    with options.open_runner(output.cache, jobs) as runner:
        outcome = build_site(workspace, output, games, only, runner)
    report(outcome.diagnostics, workspace.root)
    home = output.folder / "site" / "index.html"
    click.echo(f"Wrote {home} ({outcome.size / 1e6:.1f} MB with its packs)", err=True)
