"""`tablepack calibrate`"""

from pathlib import Path

import click

from tablepack.cli import options
from tablepack.locale.language import ENGLISH, Language
from tablepack.pack.calibration import calibration_files
from tablepack.pack.output import Output
from tablepack.workspace import Workspace


@click.command()
@options.out
@options.back_offset
@options.language
@click.pass_obj
def calibrate(folder: Path, out: Path | None, back_offset: tuple[float, float], language: str | None) -> None:
    """Write sheets that measure a printer's --back-offset."""
    workspace = Workspace.open(folder)
    output = Output(workspace, out)
    with options.open_runner(output.cache, processes=1) as runner:
        files = calibration_files(workspace, runner, back_offset, language=Language(language or ENGLISH.code))
    output.write("calibrate", {f"calibration/{name}": pdf for name, pdf in files.items()})
    click.echo(f"Print the sheet for your paper and flip edge from {output.folder / 'calibration'}", err=True)
