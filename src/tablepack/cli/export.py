"""`tablepack export`"""

from collections.abc import Sequence

import click

from tablepack.cli import options
from tablepack.diagnostics import UsageError
from tablepack.locale.formatters import plural
from tablepack.pack.typeset_game import typeset_variants
from tablepack.publish.export.order import export_files, variant_folder
from tablepack.resolve.selection import select


@click.command()
@click.argument("name", metavar="GAME")
@options.only
@options.out
@options.jobs
@options.language
@options.pass_setup
def export(setup: options.Setup, name: str, only: Sequence[tuple[str, str]]) -> None:
    """Write a game's decks for a print shop, as PDFs and PNGs."""
    [game] = setup.checked_games([name])
    with setup.runner() as runner:
        typeset_games = typeset_variants(
            setup.workspace, select([game], only), "colour", runner, decks_only=True
        )
        files = export_files(typeset_games, runner)
    if not files:
        raise UsageError(f"`{game.id}` has no decks to export{' in those variants' if only else ''}.")
    home = f"export/{game.id}/"
    replaced = (
        tuple(f"{home}{variant_folder(typeset.resolved)}/" for typeset in typeset_games) if only else home
    )
    setup.output.write(
        "export",
        {home + path: content for path, content in files.items()},
        outdates=lambda path: path.startswith(replaced),
    )
    decks = sum(len(typeset.pieces) for typeset in typeset_games)
    click.echo(f"Exported {plural(decks, 'deck')} to {setup.output.folder / home}", err=True)
