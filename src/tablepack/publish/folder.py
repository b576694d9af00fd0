"""Writing a folder that is handed to other people whole: the site, or a release."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from tablepack.diagnostics import UsageError
from tablepack.pack.output import Output
from tablepack.workspace import Workspace, composed


def publish(workspace: Workspace, output: Output, name: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Replace the folder `name` with `files`, and return them by their paths in the output folder."""
    output.write(name, placed := {f"{name}/{path}": content for path, content in files.items()})
    refuse_leftovers(workspace, output, name, placed)
    return placed


def refuse_leftovers(workspace: Workspace, output: Output, name: str, written: Iterable[str]) -> None:
    """The output folder keeps what a person has added or changed, such as a pack that was unzipped in place.

    That may belong to a game that is no longer published, so it is an error until it is moved.
    """
    folder, games = output.folder / name, workspace.game_folders()
    ours = {composed(path.split("/")[1]) for path in written}
    others = [entry for entry in folder.glob("*") if composed(entry.name) not in ours]
    if left := sorted(each.name for each in others if composed(each.name) in games or _may_be_output(each)):
        raise UsageError(
            f"{folder} is not safe to share, as files that were added or changed by hand may be from a game "
            f"that it should not hold. Move or delete these, and run this again: {', '.join(left)}"
        )


def _may_be_output(entry: Path) -> bool:
    """Other things, such as a CNAME or a folder of pictures, are the designer's own."""
    holds_a_pack = any(path.suffix in (".zip", ".pdf") for path in entry.rglob("*"))
    return holds_a_pack or entry.match("*.zip") or entry.match("index*.html")
