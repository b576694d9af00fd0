"""A release: the last build's zips of the listed games in one folder, with their checksums."""

import json

from tablepack.cache.keys import sha256
from tablepack.diagnostics import ContentError, UsageError
from tablepack.load.game import load_game
from tablepack.pack.manifest import MANIFEST_NAME
from tablepack.pack.output import Output
from tablepack.publish.folder import publish
from tablepack.workspace import Workspace


def gather_release(workspace: Workspace, output: Output) -> None:
    if not (output.folder / MANIFEST_NAME).is_file():
        raise UsageError(f"There is no build in {output.folder} to release. Run `tablepack build` first.")
    packs = json.loads((output.folder / MANIFEST_NAME).read_bytes())["packs"]
    public = {name for name in {pack["game"] for pack in packs} if _is_listed(workspace, name)}
    zips = [output.folder / pack["zip"] for pack in packs if pack["game"] in public]
    files = {path.name: path.read_bytes() for path in zips}
    if files:
        files["SHA256SUMS"] = "".join(
            f"{sha256(zipped)}  {name}\n" for name, zipped in files.items()
        ).encode()
    publish(workspace, output, "release", files)
    if not files:
        raise UsageError(
            "There is nothing to release, as no game of the last build is listed. "
            "To make one public, write `listed: true` in its own game.yaml."
        )


def _is_listed(workspace: Workspace, name: str) -> bool:
    """The game is read again, since it may have been unlisted or deleted after the build."""
    if (folder := workspace.game_folders().get(name)) is None:
        return False
    game, faults = load_game(workspace, name, folder)
    if game is None:
        raise ContentError(*faults)
    return game.config.listed
