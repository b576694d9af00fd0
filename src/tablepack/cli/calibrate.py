"""`tablepack calibrate`"""

import click

from tablepack.cli import options
from tablepack.locale.language import ENGLISH, Language
from tablepack.pack.calibration import calibration_files


@click.command()
@options.out
@options.back_offset
@options.language
@options.pass_setup
def calibrate(setup: options.Setup, back_offset: tuple[float, float]) -> None:
    """Write sheets that measure a printer's --back-offset."""
    with setup.runner() as runner:
        files = calibration_files(
            setup.workspace, runner, back_offset, language=Language(setup.workspace.language or ENGLISH.code)
        )
    setup.output.write("calibrate", {f"calibration/{name}": pdf for name, pdf in files.items()})
    click.echo(
        f"Print the sheet for your paper and flip edge from {setup.output.folder / 'calibration'}", err=True
    )
