"""Options and steps that several commands share."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache, partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tablepack.cache.jobs import JobRunner
from tablepack.cli.messages import FORMATS, report
from tablepack.diagnostics import ContentError, has_errors
from tablepack.impose.printing import INKS, PAPERS, SIDES
from tablepack.locale.tags import tag
from tablepack.pack.output import Output
from tablepack.workspace import Workspace, composed

if TYPE_CHECKING:
    from tablepack.model.game import Game

_MOST_OFFSET = 9


def _axis_values(_: click.Context, __: click.Parameter, given: Sequence[str]) -> list[tuple[str, str]]:
    if wrong := [each for each in given if "=" not in each]:
        raise click.BadParameter(f"write AXIS=VALUE, such as seats=5, not {wrong[0]!r}")
    return [(axis.strip(), value) for axis, _, value in (composed(each).partition("=") for each in given)]


def _offset(_: click.Context, __: click.Parameter, given: str) -> tuple[float, float]:
    parts = [part.strip().replace("−", "-") for part in given.split(",")]
    if len(parts) != 2 or not all(re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)", part) for part in parts):
        raise click.BadParameter("write two numbers of millimetres, right and down, such as 1.5,-0.5")
    if any(abs(float(part)) > _MOST_OFFSET for part in parts):
        raise click.BadParameter(f"more than {_MOST_OFFSET} mm would push the backs off the paper")
    return float(parts[0]), float(parts[1])


def _papers(_: click.Context, __: click.Parameter, given: Sequence[str]) -> list[str]:
    return [paper for paper in PAPERS if paper in given or not given]


def language_tag(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    if given is not None and not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", given):
        raise click.BadParameter("write a language's code, such as de or pt-BR")
    return given and tag(given)


def _choice(names: Sequence[str]) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


games = click.argument("games", nargs=-1, metavar="[GAME]...")
style = click.option("--format", "style", type=_choice(FORMATS), default="text", help="How to report faults.")
language = click.option(
    "--language",
    metavar="LANGUAGE",
    callback=language_tag,
    help="Such as de. The default is each game's own.",
)
only = click.option(
    "--only",
    multiple=True,
    metavar="AXIS=VALUE",
    callback=_axis_values,
    help="Only these variants. Repeatable.",
)
papers = click.option(
    "--paper",
    "papers",
    multiple=True,
    type=_choice(list(PAPERS)),
    callback=_papers,
    help="Repeatable. The default is both.",
)
out = click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The output folder. The default is build/ in the workspace.",
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(1, 64),
    metavar="N",
    help="Processes to use. The default is one a core, up to 8.",
)
sides = click.option(
    "--sides",
    type=_choice(SIDES),
    default="long-edge",
    show_default=True,
    help="How backs get behind fronts.",
)
back_offset = click.option(
    "--back-offset",
    default="0,0",
    metavar="X,Y",
    callback=_offset,
    help="Move backs right and down, in millimetres.",
)
ink = click.option(
    "--ink",
    type=_choice(INKS),
    default="colour",
    show_default=True,
    help="`saver` leaves out solid and tinted areas.",
)


@dataclass(frozen=True)
class Setup:
    """The workspace that a command reads, the folder that it writes to, and how many processes it may use."""

    workspace: Workspace
    output: Output
    jobs: int | None

    def checked_games(self, names: Sequence[str]) -> list["Game"]:
        """The games, once they pass their checks. Warnings are shown; errors end the command."""
        from tablepack.check.workspace import check_workspace

        found, diagnostics = check_workspace(self.workspace, names)
        if has_errors(diagnostics):
            raise ContentError(*diagnostics)
        report(diagnostics, self.workspace.root)
        return found

    @contextmanager
    def runner(self) -> Iterator[JobRunner]:
        """It shows a progress bar on a terminal, from the first job that is not in the cache."""
        with ExitStack() as stack:

            @cache
            def bar() -> Callable[..., None]:
                from rich import console, progress

                shown = progress.Progress(
                    console=console.Console(stderr=True), transient=True, auto_refresh=False
                )
                return partial(stack.enter_context(shown).update, shown.add_task(""), refresh=True)

            def show(doing: str, done: int, total: int) -> None:
                bar()(description=doing, completed=done, total=total)

            yield stack.enter_context(
                JobRunner(self.output.cache, self.jobs, show if sys.stderr.isatty() else None)
            )


def pass_setup(command: Callable[..., None]) -> Callable[..., None]:
    """Give the command a `Setup` in place of `-C`, `--out`, and any `--jobs` or `--language`."""

    @click.pass_obj
    @wraps(command)
    def opened(
        folder: Path, /, out: Path | None, jobs: int | None = 1, language: str | None = None, **others: object
    ) -> None:
        workspace = Workspace.open(folder, language)
        output = Output(workspace, out)
        click.get_current_context().meta["output"] = output.folder  # for the message if a disk fills up
        command(Setup(workspace, output, jobs), **others)

    return opened
