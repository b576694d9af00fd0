"""`tablepack review`"""

from pathlib import Path

import click

from tablepack.authoring.journal import finish_changes
from tablepack.authoring.review.applying import apply_review
from tablepack.authoring.review.rows import rows_of
from tablepack.authoring.review.texts import Texts
from tablepack.authoring.review.workbook import workbook_of
from tablepack.cli import options
from tablepack.cli.messages import report
from tablepack.diagnostics import Position, has_errors
from tablepack.locale.formatters import plural
from tablepack.model.game import Game
from tablepack.wording import listed, one_line


@click.command()
@click.argument("name", metavar="GAME")
@click.option(
    "--apply",
    "returned",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the wording in a reviewer's workbook into the sources.",
)
@click.option(
    "--no-secrets", is_flag=True, help="Give only what players see before play, for one who will play."
)
@options.language
@options.out
@options.jobs
@options.pass_setup
def review(setup: options.Setup, name: str, returned: Path | None, no_secrets: bool) -> None:
    """Write a workbook of a game's texts for a client, or apply their changes."""
    if returned:
        _apply(setup, name, returned)
        return
    [game] = setup.checked_games([name])
    rows, file = rows_of(Texts(game), has_secrets=not no_secrets), f"review/{game.id}.xlsx"
    content = workbook_of(game, rows, has_secrets=not no_secrets)
    if kept := setup.output.set_aside_if_edited(file):
        click.echo(f"The last workbook had been edited, and is now {kept}", err=True)
    setup.output.write(file, {file: content})
    note = "" if no_secrets else "\nIt has the game's secrets. For someone who will play, add `--no-secrets`."
    click.echo(f"Wrote {plural(len(rows), 'text')} to {setup.output.folder / file}{note}", err=True)


def _apply(setup: options.Setup, name: str, returned: Path) -> None:
    root = setup.workspace.root
    finish_changes(root)
    [game] = setup.checked_games([name])
    with setup.runner() as runner:
        applied = apply_review(setup.workspace, game, returned, runner)
    for cell, position in applied.comments:
        click.echo(f"comment: {one_line(cell.text)}\n  {cell.at}\n{_about(position, game)}")
    report([*applied.of_rows, *applied.of_games], root)
    refused = sum(each.severity == "error" for each in applied.of_rows)
    lines = [
        f"Applied {plural(applied.rows, 'row')}" + (f" to {listed(applied.files)}" if applied.files else "")
    ]
    lines += [f"{plural(applied.needless, 'row')} needed no change"] * bool(applied.needless)
    lines += [f"Refused {plural(refused, 'row')}: follow the help under each"] * bool(refused)
    click.echo(". ".join(lines) + ".", err=True)
    if has_errors([*applied.of_rows, *applied.of_games]):
        raise SystemExit(1)


def _about(text: Position | None, game: Game) -> str:
    if text is None:
        return ""
    if not game.folders[1:] or text.file.startswith(f"{game.workspace.label(game.folders[0])}/"):
        return f"  on {text}\n"
    return f"  on {text}\n  That is inherited: to change it for `{game.id}` alone, fill in “New text”.\n"
