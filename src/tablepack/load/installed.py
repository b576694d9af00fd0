"""Finding a game's Python package."""

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.extension import Extension
from tablepack.wording import suggest


def installed_extension(name: str | None, asked_at: Position) -> Extension:
    if name is None:
        return Extension()
    from importlib.metadata import entry_points

    installed = entry_points(group="tablepack.games")
    message, hint = f"no extension called `{name}` is installed", suggest(name, sorted(installed.names))
    if name in installed.names:
        try:
            extension: Extension = installed[name].load()
        except (ImportError, AttributeError) as error:
            message, hint = f"the extension `{name}` does not load: {error}", "install it again"
        else:
            return extension
    raise ContentError(Diagnostic("extension", message, asked_at, hint))
