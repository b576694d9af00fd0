"""`tablepack report`"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from tablepack.cli import options
from tablepack.cli.messages import report as show
from tablepack.diagnostics import UsageError
from tablepack.impose.printing import PAPERS
from tablepack.locale.formatters import plural
from tablepack.publish.report.files import report_files
from tablepack.publish.report.reading.returns import Reader
from tablepack.publish.report.records import Returns
from tablepack.wording import listed
from tablepack.workspace import files_under


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--spoilers", is_flag=True, help="Add the endings, the advice and the game's other secrets.")
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True
)
@options.out
@options.language
@options.pass_setup
def report(setup: options.Setup, files: Sequence[Path], spoilers: bool, paper: str) -> None:
    """Write one report from play logs, filled forms and your own findings. A FILE may be a folder of them."""
    reader = Reader(setup.workspace, spoilers)
    returns = reader.read(list(_found(files, setup.workspace.root)))
    show(reader.warnings, setup.workspace.root)
    workspace = replace(setup.workspace, language=setup.workspace.language or _language_of(returns))
    [game] = replace(setup, workspace=workspace).checked_games([returns.played[0].game])
    with setup.runner() as runner:
        written = report_files(returns, game, spoilers, PAPERS[paper], runner)
    written = {f"report/{name}": content for name, content in written.items()}
    for kept in filter(None, map(setup.output.set_aside_if_edited, written)):
        click.echo(f"The last one had been edited, and is now {kept}", err=True)
    setup.output.write("report", written)
    for file in reader.copies:
        click.echo(f"Passed over {file}, as it is a copy or an earlier save of another file", err=True)
    if withheld := sum(each.log.notes_withheld for each in returns.tables if each.log):
        click.echo(
            f"Left out {plural(withheld, 'note')} typed at secret steps; `--spoilers` has them", err=True
        )
    click.echo(
        f"Reported on {plural(len(returns.tables), 'table')} in {setup.output.folder / 'report'}", err=True
    )


def _found(files: Sequence[Path], root: Path) -> Iterator[Path]:
    """The shell expands patterns in the current folder, so that is looked in before the workspace."""
    for file in files:
        if (path := next((each for each in (file, root / file) if each.exists()), None)) is None:
            raise UsageError(f"There is no file {file}.")
        yield from files_under(path) if path.is_dir() else [path]


def _language_of(returns: Returns) -> str:
    languages = sorted({each.language for each in returns.played})
    if languages[1:]:
        raise UsageError(f"The tables played in {listed(languages)}. Pick the report's with `--language`.")
    return languages[0]
