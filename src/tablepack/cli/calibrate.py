"""`tablepack calibrate`"""

import click

from tablepack.cli import options
from tablepack.locale.language import ENGLISH, Language
from tablepack.pack.calibration import calibration_files


@click.command()
@options.out
@options.back_offset
@options.language
@options.pass_run
def calibrate(run: options.Run, back_offset: tuple[float, float]) -> None:
    """Write sheets that measure a printer's --back-offset."""
    with run.runner() as runner:
        files = calibration_files(
            run.workspace, runner, back_offset, language=Language(run.workspace.language or ENGLISH.code)
        )
    run.output.write("calibrate", {f"calibration/{name}": pdf for name, pdf in files.items()})
    click.echo(
        f"Print the sheet for your paper and flip edge from {run.output.folder / 'calibration'}", err=True
    )
