"""The files of a new workspace."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path

from tablepack.sources.init_record import RECORD, fingerprint, read_record, record_file
from tablepack.workspace import BUNDLED

_STARTER = Path(__file__).parents[1] / "starter"
REACHABLE_REQUIREMENT = "tablepack @ git+https://HOST/OWNER/tablepack@COMMIT"


def start_workspace(folder: Path) -> list[str]:
    """Write whatever is missing. Returns the files that were there already, and differ."""
    kept, record = [], read_record(folder) if (folder / "content").exists() else {}
    for name, content in {**starter_files(), "requirements.txt": _requirements().encode()}.items():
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
    text = (folder / "requirements.txt").read_text(encoding="utf-8-sig", errors="replace")
    line = re.search(r"^\s*tablepack\s*(?:\[.*?\])?\s*@\s*(\S+)", text, re.MULTILINE | re.IGNORECASE)
    if not line:
        return "it does not say where tablepack comes from"
    if re.match(r"(\w+\+)?(file:|\w+://(localhost|127\.[\d.]+|\[::1\])[:/])", line[1]):
        return "it names a copy of tablepack on this computer"
    if re.match(r"\w+\+ssh:", line[1]):
        return "its address needs your SSH key"
    return None


def starter_files() -> dict[str, bytes]:
    # A game's templates travel with its content. The shared ones stay bundled, and improve on upgrade.
    games = sorted(path.name for path in (BUNDLED / "content").iterdir())
    trees = [(BUNDLED, name) for name in ("content", "schemas", *(f"templates/{game}" for game in games))]
    paths = (
        (base, path) for base, name in [*trees, (_STARTER, "")] for path in sorted((base / name).rglob("*"))
    )
    return {path.relative_to(base).as_posix(): path.read_bytes() for base, path in paths if path.is_file()}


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
