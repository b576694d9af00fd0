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
@options.pass_setup
def site(setup: options.Setup, games: Sequence[str], only: Sequence[tuple[str, str]]) -> None:
    """Check, then write a download site to site/ in the output folder."""
    with setup.runner() as runner:
        outcome = build_site(setup.workspace, setup.output, games, only, runner)
    report(outcome.diagnostics, setup.workspace.root)
    home = setup.output.folder / "site" / "index.html"
    click.echo(f"Wrote {home} ({outcome.size / 1e6:.1f} MB with its packs)", err=True)
