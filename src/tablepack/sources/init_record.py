"""Which files of a workspace are still as `init` or `upgrade` wrote them."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from tablepack.workspace import Workspace

RECORD = ".tablepack-init.json"
_FIRST_RELEASE = Path(__file__).with_name("first_release.json")
"""The record that the first release's `init` would have left."""


def fingerprint(content: bytes) -> str:
    """The same after git has changed the line endings."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def read_record(root: Path) -> dict[str, str]:
    """A damaged record only makes files look edited, which loses nothing."""
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((root / RECORD).read_bytes()))
    return dict(json.loads(_FIRST_RELEASE.read_bytes()))


def write_record(root: Path, record: dict[str, str]) -> None:
    (root / RECORD).write_text(json.dumps(record, indent=0, sort_keys=True) + "\n", encoding="utf-8")


def is_as_init_wrote_it(workspace: Workspace, path: Path) -> bool:
    return read_record(workspace.root).get(workspace.label(path)) == fingerprint(path.read_bytes())
