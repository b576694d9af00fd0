"""`tablepack translate`"""

from pathlib import Path

import click

from tablepack.authoring.translating.update import update_catalogue
from tablepack.check.workspace import game_id, known_game
from tablepack.cli import options
from tablepack.diagnostics import ContentError, has_errors
from tablepack.prose.wording_file import load_worded
from tablepack.workspace import Workspace


@click.command()
@click.argument("name", metavar="GAME")
@click.argument("language", callback=options.language_tag)
@click.pass_obj
def translate(folder: Path, name: str, language: str) -> None:
    """Write or update a game's PO file for a language."""
    workspace = Workspace.open(folder)
    # Not checked in full, as faults in the PO file itself must not stop its update.
    game, faults = load_worded(workspace, game_id(name), known_game(workspace, game_id(name)))
    if game is None or has_errors(faults):
        raise ContentError(*faults)
    path, catalogue = update_catalogue(game, language)
    counts = map(
        len, (catalogue.translated_entries(), catalogue.fuzzy_entries(), catalogue.untranslated_entries())
    )
    click.echo(
        "Wrote {}: {} translated, {} to review, {} to do.".format(workspace.label(path), *counts), err=True
    )
