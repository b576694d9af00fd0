"""`tablepack site`"""

from collections.abc import Sequence

import click

from tablepack.cli import options
from tablepack.cli.report import report
from tablepack.publish.site.build import build_site


@click.command()
@options.games
@options.only
@options.out
@options.jobs
@options.pass_run
def site(run: options.Run, games: Sequence[str], only: Sequence[tuple[str, str]]) -> None:
    """Check, then write a download site to site/ in the output folder."""
    with run.runner() as runner:
        outcome = build_site(run.workspace, run.output, games, only, runner)
    report(outcome.diagnostics, run.workspace.root)
    home = run.output.folder / "site" / "index.html"
    click.echo(f"Wrote {home} ({outcome.size / 1e6:.1f} MB with its packs)", err=True)
