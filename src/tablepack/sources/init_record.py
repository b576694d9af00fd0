"""Which files of a workspace are still as `init` or `upgrade` wrote them."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

RECORD = ".tablepack-init.json"
Record = dict[str, str]
"""Each file's fingerprint, by its name in the workspace."""


def fingerprint(content: bytes) -> str:
    """A hash that stays the same when git changes the line endings."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def read_record(root: Path) -> Record:
    """A missing or damaged record only makes files look edited, which loses nothing."""
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((root / RECORD).read_bytes()))
    return {}


def record_file(record: Record) -> bytes:
    return (json.dumps(record, indent=0, sort_keys=True) + "\n").encode()


def is_as_recorded(root: Path, name: str, record: Record) -> bool:
    path = root / name
    return path.is_file() and not path.is_symlink() and record.get(name) == fingerprint(path.read_bytes())
