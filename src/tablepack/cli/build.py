"""`tablepack build`"""

from collections.abc import Sequence
from pathlib import Path

import click

from tablepack.check.runner import check_workspace
from tablepack.cli import options
from tablepack.cli.report import report, tally
from tablepack.diagnostics import ContentError, has_errors, tidy
from tablepack.impose.printing import PAPERS, Printing
from tablepack.pack.edition import select, typeset_editions
from tablepack.pack.manifest import build_files, pack_folder
from tablepack.pack.output import Output
from tablepack.pack.packs import make_packs
from tablepack.validate.formatters import plural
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
) -> None:
    """Check, then write a pack for each game, variant and paper."""
    workspace = Workspace.open(folder)
    output = Output(workspace, out)
    with options.open_workshop(output.cache, jobs) as workshop:
        workshop.warm_up()
        sound, diagnostics = check_workspace(workspace, games)
        try:
            if not has_errors(diagnostics):
                editions = typeset_editions(workspace, select(sound, only), ink, workshop)
                printings = [Printing(paper, sides, back_offset, ink) for paper in papers]
                packs = make_packs(editions, printings, workshop)
                files = build_files(packs)
        except ContentError as error:
            diagnostics = tidy([*diagnostics, *error.diagnostics])
    report(diagnostics, workspace.root, style)
    if has_errors(diagnostics):
        click.echo(f"{tally(diagnostics)} No pack was changed.", err=True)
        raise SystemExit(1)
    # A partial build leaves the other packs alone; a whole one clears out those that no longer exist.
    rebuilt = [f"{pack_folder(pack)}/" for pack in packs]
    if not only and len(papers) == len(PAPERS) and Printing(sides=sides, ink=ink) == Printing():
        rebuilt = [f"{game.id}/" for game in sound] if games else [""]
    output.write("build", files, outdates=lambda name: name.startswith(tuple(rebuilt)))
    click.echo(f"Built {plural(len(packs), 'pack')} in {output.folder}", err=True)
