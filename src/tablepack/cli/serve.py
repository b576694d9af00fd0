"""`tablepack serve`"""

import errno
import signal
from contextlib import closing, suppress
from threading import Thread

import click

from tablepack.authoring.preview.background import Background
from tablepack.authoring.preview.previewer import Previewer
from tablepack.authoring.preview.replies import Replies
from tablepack.authoring.preview.routes import Routes
from tablepack.authoring.preview.saves import Saves, watch_sources
from tablepack.authoring.preview.server import HOST, PreviewServer
from tablepack.cache.jobs import JobRunner
from tablepack.cli import options
from tablepack.cli.messages import as_texts
from tablepack.diagnostics import UsageError
from tablepack.typeset.raster import stop_drawing


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    metavar="N",
    help="0 takes any free port.",
)
@options.out
@options.language
@options.pass_setup
def serve(setup: options.Setup, port: int) -> None:
    """Preview the printed pages in a browser, redrawn on each save."""
    workspace, cache, saves = setup.workspace, setup.output.cache, Saves()
    replies = Replies(workspace, lambda found: map(click.unstyle, as_texts(found, workspace.root)))
    # An edit needs one job, which this process does sooner than a pool would.
    with (
        JobRunner(cache, jobs=1) as runner,
        closing(Background(workspace, cache)) as background,
        suppress(KeyboardInterrupt),
    ):
        previewer = Previewer(workspace, runner, saves)
        try:
            server = PreviewServer(port, Routes(previewer, background, saves, replies))
        except OSError as error:
            problem = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise UsageError(f"Port {port} {problem}. Choose another with `--port N`.") from None
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the worker is ended too
        previewer.warm_up()
        watch = watch_sources(workspace)
        next(watch)
        Thread(target=server.serve_forever, daemon=True).start()
        click.echo(f"Previewing at http://{HOST}:{server.server_port}/ (Ctrl-C to stop)")
        for _ in watch:
            saves.add()
    stop_drawing()
