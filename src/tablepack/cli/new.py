"""`tablepack new`"""

from collections.abc import Sequence
from pathlib import Path

import click

from tablepack.authoring.skeletons import new_game, new_story
from tablepack.check.workspace import game_id
from tablepack.workspace import Workspace


@click.command()
@click.argument("words", nargs=-1, metavar="game NAME | GAME AXIS NAME")
@click.option("--extends", metavar="GAME", help="Make an edition of this game.")
@click.pass_obj
def new(folder: Path, words: Sequence[str], extends: str | None) -> None:
    """Start a game, or a story for one, from a commented skeleton."""
    workspace = Workspace.open(folder)
    match words:
        case ["game", name]:
            path = new_game(workspace, name, extends and game_id(extends))
        case [game, axis, name] if extends is None:
            path = new_story(workspace, game_id(game), axis, name)
        case _:
            raise click.UsageError(
                "Write `new game NAME`, or `new GAME AXIS NAME`: `new stop-the-line case harbour`."
            )
    click.echo(f"Wrote {workspace.label(path)}. See it as you type with `tablepack serve`.", err=True)
