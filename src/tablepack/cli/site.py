"""`tablepack site`"""

from collections.abc import Sequence

import click

from tablepack.cli import options
from tablepack.cli.messages import report
from tablepack.publish.site.build import build_site
from tablepack.wording import listed

_NEARLY_FULL = 800_000_000
"""GitHub Pages takes a site of up to 1 GB."""


@click.command()
@options.games
@options.only
@options.out
@options.jobs
@options.pass_setup
def site(setup: options.Setup, games: Sequence[str], only: Sequence[tuple[str, str]]) -> None:
    """Check, then write a download site of the games named, or of the listed ones, to site/."""
    with setup.runner() as runner:
        outcome = build_site(setup.workspace, setup.output, games, only, runner)
    report(outcome.diagnostics, setup.workspace.root)
    on_the_site = {name.split("/")[1] for name in outcome.hashes}
    left_out = [game for game in setup.workspace.game_folders() if game not in on_the_site]
    if left_out and not games and not only:
        click.echo(f"Not listed, so left out: {listed(left_out)}. Name one for a site of its own.", err=True)
    home = setup.output.folder / "site" / "index.html"
    click.echo(f"Wrote {home} ({outcome.size / 1e6:.1f} MB with its packs)", err=True)
    if outcome.size > _NEARLY_FULL:
        click.echo(
            "Warning: GitHub Pages takes a site of 1 GB at most. "
            "Unlist a game, leave out some variants with `--only`, or use another host.",
            err=True,
        )
