"""`tablepack libraries`"""

import click

from tablepack.typeset.system import install_libraries


@click.command()
def libraries() -> None:
    """Install Pango if it is missing and that needs no password, or else say how to."""
    install_libraries()
