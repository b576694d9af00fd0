"""The `tablepack` command. Each subcommand is a module of the same name, imported only when it runs."""

import atexit
import errno
import gc
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from tablepack.cache.workers import WorkerLost
from tablepack.cli.messages import report
from tablepack.diagnostics import ContentError, UsageError

_COMMANDS = (
    "init",
    "new",
    "copy",
    "check",
    "build",
    "serve",
    "diff",
    "balance",
    "site",
    "release",
    "event",
    "export",
    "report",
    "calibrate",
    "translate",
    "review",
    "upgrade",
    "libraries",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"tablepack.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UsageError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2)
        except ContentError as error:
            report(error.diagnostics, ctx.obj)
            ctx.exit(1)
        except (WorkerLost, MemoryError):
            message = (
                "A process was stopped, perhaps for lack of memory. Nothing was changed. Try `--jobs 1`."
            )
            raise click.ClickException(message) from None
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise click.ClickException(_no_space(error, ctx.meta.get("output", ctx.obj))) from None
            raise click.ClickException(
                f"{error.strerror or error}: {error.filename or ''}".rstrip(": ")
            ) from None


def _no_space(error: OSError, written: Path) -> str:
    """A failed write names no file, so this measures each place that a command writes to."""
    import shutil
    import tempfile

    def room(folder: Path) -> str:
        existing = next(each for each in (folder, *folder.parents) if each.exists())
        return f"{folder} has {shutil.disk_usage(existing).free // 10**6:,} MB free"

    temporary = room(Path(tempfile.gettempdir()))
    return (
        f"{error.strerror}. {room(written.resolve())}, and the temporary folder {temporary}. "
        "Make room, or name another temporary folder in TMPDIR."
    )


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The workspace: a folder with content/ in it. The default is the current folder.",
)
@click.version_option(package_name="tablepack")
@click.pass_context
def main(context: click.Context, folder: Path) -> None:
    """Check tabletop exercises written in YAML, and print them as table packs."""
    context.obj = folder
    gc.set_threshold(400_000)  # loading makes little garbage, and the default of 700 looks for it throughout
    atexit.register(gc.freeze)  # or Python spends its last tenth of a second collecting garbage
