"""Which files of a workspace are still as `init` wrote them."""

import hashlib
import json
from functools import cache
from pathlib import Path

from tablepack.workspace import Workspace


def fingerprint(content: bytes) -> str:
    """The same after git has changed the line endings."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def is_as_init_wrote_it(workspace: Workspace, path: Path) -> bool:
    return _first_release().get(workspace.label(path)) == fingerprint(path.read_bytes())


@cache
def _first_release() -> dict[str, str]:
    record: dict[str, str] = json.loads(Path(__file__).with_name("first_release.json").read_bytes())
    return record
