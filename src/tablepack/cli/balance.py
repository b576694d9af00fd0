"""`tablepack balance`"""

import click
from rich.console import Console

from tablepack.authoring.balance import balance_pdf, error_note, odds_tables, with_references_filled
from tablepack.cli import options
from tablepack.diagnostics import UsageError
from tablepack.impose.printing import PAPERS, Printing


@click.command()
@click.argument("name", metavar="GAME")
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True
)
@options.out
@options.pass_setup
def balance(setup: options.Setup, name: str, paper: str) -> None:
    """Show the odds of each ending, and write them as charts."""
    [game] = setup.checked_games([name])
    if game.extension.balance is None:
        raise UsageError(
            f"`{game.id}` has no rule model, so there are no odds to work out. "
            "A game gets one from its `extension`: see docs/balance.md."
        )
    found = with_references_filled(game, game.extension.balance(game))
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(*odds_tables(found))
    console.print(f"{found.method} {error_note(found)}\n\nThe model leaves out:")
    console.print("\n".join(f"- {omission}" for omission in found.left_out))
    with setup.runner() as runner:
        pdf = balance_pdf(setup.workspace, game, found, Printing(paper), runner)
    path = f"balance/{game.id}.pdf"
    setup.output.write(path, {path: pdf})
    click.echo(f"Wrote {setup.output.folder / path}", err=True)
