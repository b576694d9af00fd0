"""`tablepack balance`"""

import json
import sys
from contextlib import redirect_stdout

import click
from rich.console import Console

from tablepack.authoring import play_odds
from tablepack.authoring.balance import as_json, balance_pdf, error_note, odds_tables, with_references_filled
from tablepack.cli import options
from tablepack.diagnostics import UsageError
from tablepack.impose.printing import PAPERS, Printing


@click.command()
@click.argument("name", metavar="GAME")
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="With json, print the odds alone and write no charts.",
)
@options.out
@options.pass_setup
def balance(setup: options.Setup, name: str, paper: str, form: str) -> None:
    """Show the odds of each ending, and write them as charts."""
    with redirect_stdout(sys.stderr if form == "json" else sys.stdout):  # a warning would spoil the JSON
        [game] = setup.checked_games([name])
    if game.extension.balance:
        reports = [with_references_filled(game, game.extension.balance(game))]
        plain = as_json(reports[0])
    elif found := list(play_odds.play_odds(game)):
        reports, plain = play_odds.as_reports(found), play_odds.as_json(found)
    else:
        raise UsageError(
            f"`{game.id}` has no steps of play, so there are no odds to work out. "
            "Give it `tracks` and `play`: see docs/play.md."
        )
    if form == "json":
        click.echo(json.dumps(plain, indent=1, ensure_ascii=False))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(*(table for report in reports for table in odds_tables(report)))
    console.print(f"{reports[0].method} {error_note(reports[0])}\n\nThe model leaves out:")
    console.print("\n".join(f"- {omission}" for omission in reports[0].left_out))
    with setup.runner() as runner:
        pdf = balance_pdf(setup.workspace, game, reports, Printing(paper), runner)
    path = f"balance/{game.id}.pdf"
    setup.output.write(path, {path: pdf})
    click.echo(f"Wrote {setup.output.folder / path}", err=True)
