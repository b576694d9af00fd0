"""The files of a new workspace."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path

from tablepack.authoring.editor_schemas import editor_schemas
from tablepack.authoring.starter_editions import starter_edition
from tablepack.diagnostics import UsageError
from tablepack.migrate.releases import awaits_upgrade
from tablepack.sources.game_files import lineage
from tablepack.sources.init_record import RECORD, fingerprint, read_record, record_file
from tablepack.workspace import BUNDLED, Workspace

REQUIREMENTS = "requirements.txt"
_STARTER = Path(__file__).parents[1] / "starter"
REACHABLE_REQUIREMENT = "tablepack @ git+https://HOST/OWNER/tablepack@COMMIT"


def start_workspace(folder: Path) -> list[str]:
    """Write whatever is missing. Return the files and games that were there already, and differ."""
    files = starter_files()
    if awaits_upgrade(folder, files):
        raise UsageError(
            f"An earlier tablepack made the workspace in {folder.resolve()}, so nothing was changed. "
            "Run `tablepack upgrade` there."
        )
    games = [f"content/{name}/" for name in Workspace(BUNDLED).game_folders()]
    kept = [
        each
        for each in games
        if any((folder / each).glob("game.y*ml")) and not is_starter_edition(folder / each)
    ]
    files = {name: content for name, content in files.items() if not name.startswith(tuple(kept))}
    files |= editor_schemas(Workspace(BUNDLED), files.values()) | {REQUIREMENTS: _requirements().encode()}
    record = read_record(folder)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(content)
            record[name] = fingerprint(content)
        except FileExistsError:
            if not path.is_file() or path.read_bytes() != content:
                kept.append(name)
    (folder / RECORD).write_bytes(record_file(record))
    return kept


def github_obstacle(folder: Path) -> str | None:
    """Why a GitHub runner could not install the tablepack that the workspace's requirements.txt names."""
    text = (folder / REQUIREMENTS).read_text(encoding="utf-8-sig", errors="replace")
    line = re.search(r"^\s*tablepack\s*(?:\[.*?\])?\s*@\s*(\S+)", text, re.MULTILINE | re.IGNORECASE)
    if not line:
        return "it does not say where tablepack comes from"
    if re.match(r"(\w+\+)?(file:|\w+://(localhost|127\.[\d.]+|\[::1\])[:/])", line[1]):
        return "it names a copy of tablepack on this computer"
    if re.match(r"\w+\+ssh:", line[1]):
        return "its address needs your SSH key"
    return None


def starter_files() -> dict[str, bytes]:
    """What `init` writes and `upgrade` refreshes, by each file's name in the workspace."""
    paths = (path for path in sorted(_STARTER.rglob("*")) if path.is_file())
    files = {path.relative_to(_STARTER).as_posix(): path.read_bytes() for path in paths}
    for game in Workspace(BUNDLED).game_folders():
        files |= starter_edition(game)
    return files


def is_starter_edition(folder: Path) -> bool:
    """Whether a game's folder holds an edition of the bundled game of the same name."""
    return lineage(Workspace(folder.resolve().parents[1]), folder.resolve()).is_namesake


def _requirements() -> str:
    """tablepack from wherever this copy came. It is on no index, so its bare name would not be safe."""
    origin = json.loads(distribution("tablepack").read_text("direct_url.json") or "{}")
    address = origin.get("url")
    if control := origin.get("vcs_info"):
        address = address.replace("file:///", "file://localhost/")  # Python 3.11's pip wants a host here
        address = f"{control['vcs']}+{address}@{control['commit_id']}"
    if inner := origin.get("subdirectory"):
        address = f"{address}#subdirectory={inner}"
    advice = (
        "# Where `make` gets tablepack. For GitHub Actions, this must be an address that GitHub can reach:\n"
        f"# {REACHABLE_REQUIREMENT}\n"
    )
    return f"{advice}tablepack @ {address}\n" if address else advice
