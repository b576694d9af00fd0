"""`tablepack check`"""

from collections.abc import Sequence
from pathlib import Path

import click

from tablepack.check.workspace import check_workspace
from tablepack.cli import options
from tablepack.cli.messages import report, tally
from tablepack.diagnostics import has_errors
from tablepack.locale.formatters import plural
from tablepack.wording import listed
from tablepack.workspace import Workspace


@click.command()
@options.games
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.style
@click.pass_obj
def check(folder: Path, games: Sequence[str], strict: bool, style: str) -> None:
    """Check that the files are sound and that the rules agree."""
    workspace = Workspace.open(folder)
    sound, diagnostics = check_workspace(workspace, games, translations=True)
    report(diagnostics, workspace.root, style)
    for game in sound:
        if drafts := [f"`{stem}`" for stems in game.drafts.values() for stem in stems]:
            click.echo(f"Left out of {game.id} until `draft: true` is deleted: {listed(drafts)}.", err=True)
    click.echo(
        tally(diagnostics) if diagnostics else f"Checked {plural(len(sound), 'game')}: no faults.", err=True
    )
    if has_errors(diagnostics) or (strict and diagnostics):
        raise SystemExit(1)
