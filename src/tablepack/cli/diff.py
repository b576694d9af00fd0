"""`tablepack diff`"""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

import click

from tablepack.authoring.changes import summary
from tablepack.authoring.changes.comparison import compare
from tablepack.authoring.changes.gallery import gallery
from tablepack.authoring.changes.revision import exported
from tablepack.authoring.changes.versions import read_versions
from tablepack.cli import options
from tablepack.cli.messages import report, tally
from tablepack.diagnostics import ContentError
from tablepack.impose.printing import PAPERS


@click.command()
@click.argument("rev")
@options.games
@options.only
@options.papers
@options.out
@options.jobs
@click.option(
    "--format",
    "style",
    type=click.Choice(("text", "markdown"), case_sensitive=False),
    default="text",
    help="How to print the summary.",
)
@options.language
@options.pass_setup
def diff(
    setup: options.Setup,
    rev: str,
    games: Sequence[str],
    only: Sequence[tuple[str, str]],
    papers: Sequence[str],
    style: str,
) -> None:
    """Show what has changed since a git revision, and what to reprint."""
    try:
        with exported(setup.workspace, rev) as revision, setup.runner() as runner:
            versions = read_versions(revision.workspace, setup.workspace, games, only, papers, runner)
            changes = [compare(name, *pair) for name, pair in versions.items()]
            filters = [f"{axis}={value}" for axis, value in only]
            title = summary.heading(revision, [*filters, *(papers if len(papers) < len(PAPERS) else ())])
            files = gallery(title, changes, runner)
    except ContentError as error:
        with redirect_stdout(sys.stderr):  # whatever reads the summary must not get these as Markdown
            report(error.diagnostics, setup.workspace.root)
        click.echo(f"{tally(error.diagnostics)} The working tree must build before it is compared.", err=True)
        raise SystemExit(1) from None
    markdown = summary.as_markdown(title, changes).encode()
    setup.output.write(
        "diff", {f"diff/{name}": raw for name, raw in (files | {"summary.md": markdown}).items()}
    )
    text = summary.as_text(title, changes).encode(sys.stdout.encoding or "utf-8", "replace")
    click.echo(markdown if style == "markdown" else text, nl=False)
    click.echo(f"\nBefore and after pictures: {setup.output.folder / 'diff' / 'index.html'}", err=True)
