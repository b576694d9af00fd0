"""`tablepack build`"""

from collections.abc import Sequence
from pathlib import Path

import click

from tablepack.cli import options
from tablepack.cli.report import report, tally
from tablepack.diagnostics import has_errors
from tablepack.impose.printing import Printing
from tablepack.locale.formatters import plural
from tablepack.pack.build import Request, build_packs
from tablepack.pack.output import Output
from tablepack.workspace import Workspace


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
@click.pass_obj
def build(
    folder: Path,
    games: Sequence[str],
    only: Sequence[tuple[str, str]],
    papers: Sequence[str],
    out: Path | None,
    jobs: int | None,
    style: str,
    sides: str,
    back_offset: tuple[float, float],
    ink: str,
    language: str | None,
) -> None:
    """Check, then write a pack for each game, variant and paper."""
    workspace = Workspace.open(folder, language)
    output = Output(workspace, out)
    request = Request(games, only, [Printing(paper, sides, back_offset, ink) for paper in papers])
    with options.open_runner(output.cache, jobs) as runner:
        outcome = build_packs(workspace, output, request, runner)
    report(outcome.diagnostics, workspace.root, style)
    if has_errors(outcome.diagnostics):
        click.echo(f"{tally(outcome.diagnostics)} No pack was changed.", err=True)
        raise SystemExit(1)
    click.echo(f"Built {plural(len(outcome.packs), 'pack')} in {output.folder}", err=True)
