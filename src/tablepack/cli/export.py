"""`tablepack export`"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from tablepack.cli import options
from tablepack.cli.event import event_folder, seated_event
from tablepack.diagnostics import UsageError
from tablepack.locale.formatters import plural
from tablepack.pack.owners import has_outlived, owner_of
from tablepack.pack.typeset_game import typeset_variants
from tablepack.publish.event.room import typeset_tables
from tablepack.publish.export.order import export_files, room_order, variant_folder
from tablepack.resolve.selection import select
from tablepack.sources.game_files import YAML_ENDINGS


@click.command()
@click.argument("name", metavar="GAME|FILE")
@options.only
@options.out
@options.jobs
@options.language
@options.pass_setup
def export(setup: options.Setup, name: str, only: Sequence[tuple[str, str]]) -> None:
    """Write a game's decks for a print shop, as PDFs and PNGs. Given an event file, total its order."""
    if name.lower().endswith(YAML_ENDINGS):
        if only:
            raise UsageError("An event file says which variants are played, so leave out `--only`.")
        _export_event(setup, Path(name))
    else:
        _export_game(setup, name, only)


def _export_event(setup: options.Setup, file: Path) -> None:
    game, _, tables = seated_event(setup, file)
    with setup.runner() as runner:
        typeset = typeset_tables(setup.workspace, tables, "colour", runner, decks_only=True)
        files, cards = room_order(typeset, runner)
    if not cards:
        raise UsageError(f"`{game.id}` has no decks to export in this event's variants.")
    home = f"{event_folder(file)}print-shop/"
    setup.output.write(home, {home + path: content for path, content in files.items()})
    total = f"{plural(cards, 'card')} for {plural(len(tables), 'table')}"
    click.echo(f"Exported {total}. Start with {setup.output.folder / home / 'order.csv'}", err=True)


def _export_game(setup: options.Setup, name: str, only: Sequence[tuple[str, str]]) -> None:
    [game] = setup.checked_games([name])
    with setup.runner() as runner:
        typeset_games = typeset_variants(
            setup.workspace, select([game], only), "colour", runner, decks_only=True
        )
        files = export_files(typeset_games, runner)
    if not files:
        raise UsageError(f"`{game.id}` has no decks to export{' in those variants' if only else ''}.")
    home = f"export/{game.id}/"
    shares = {}
    for resolved in (typeset.resolved for typeset in typeset_games):
        folder = f"{variant_folder(resolved)}/"
        own = {home + path: content for path, content in files.items() if path.startswith(folder)}
        shares[owner_of("export", game.id, resolved.variant, folder)] = own
    current = [owner_of("export", game.id, variant) for variant in game.variants()]
    setup.output.write_shares(shares, partial(has_outlived, within=[f"export/{game.id}/"], current=current))
    decks = sum(len(typeset.pieces) for typeset in typeset_games)
    click.echo(f"Exported {plural(decks, 'deck')} to {setup.output.folder / home}", err=True)
