"""`tablepack build`"""

from collections.abc import Sequence

import click

from tablepack.cli import options
from tablepack.cli.messages import report, tally
from tablepack.diagnostics import has_errors
from tablepack.impose.printing import Printing
from tablepack.locale.formatters import plural
from tablepack.pack.build import Request, build_packs


@click.command()
@options.games
@options.only
@options.papers
@options.out
@options.jobs
@options.style
@options.sides
@options.back_offset
@options.ink
@options.language
@options.pass_setup
def build(
    setup: options.Setup,
    games: Sequence[str],
    only: Sequence[tuple[str, str]],
    papers: Sequence[str],
    style: str,
    sides: str,
    back_offset: tuple[float, float],
    ink: str,
) -> None:
    """Check, then write a pack for each game, variant and paper."""
    request = Request(games, only, [Printing(paper, sides, back_offset, ink) for paper in papers])
    with setup.runner() as runner:
        outcome = build_packs(setup.workspace, setup.output, request, runner)
    report(outcome.diagnostics, setup.workspace.root, style)
    if has_errors(outcome.diagnostics):
        click.echo(f"{tally(outcome.diagnostics)} No pack was changed.", err=True)
        raise SystemExit(1)
    click.echo(f"Built {plural(len(outcome.packs), 'pack')} in {setup.output.folder}", err=True)
