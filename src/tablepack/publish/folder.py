"""Writing a folder that is handed to other people whole: the site, or a release."""

from collections.abc import Mapping

from tablepack.diagnostics import UsageError
from tablepack.pack.output import Output
from tablepack.workspace import Workspace, composed

_OUR_KINDS_OF_FILE = ("*.zip", "*/**/*.zip", "*/**/*.pdf", "index*.html")


def publish(workspace: Workspace, output: Output, name: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Replace the folder `name` with `files`, and return them by their paths in the output folder.

    The output folder keeps what a person has added or changed, such as a pack that was unzipped in place.
    That may belong to a game that is no longer published, so it is an error until it is moved.
    """
    output.write(name, placed := {f"{name}/{path}": content for path, content in files.items()})
    folder = output.folder / name
    suspects = [path for pattern in _OUR_KINDS_OF_FILE for path in folder.glob(pattern)]
    suspects += [folder / game for game in workspace.game_folders() if (folder / game).exists()]
    entries = {composed(path.relative_to(folder).parts[0]) for path in suspects}
    if left := sorted(entries - {composed(path.partition("/")[0]) for path in files}):
        raise UsageError(
            f"{folder} is not safe to share, as files that were added or changed by hand may be from a game "
            f"that it should not hold. Move or delete these, and run this again: {', '.join(left)}"
        )
    return placed
