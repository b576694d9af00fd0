"""The files that each release's `init` wrote, known by their fingerprints."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tablepack.sources.init_record import RECORD, Record, fingerprint, is_as_recorded, read_record

FIRST_RELEASE, SECOND_RELEASE = "e621904", "7b82840"


@cache
def written_by(release: str) -> Record:
    return dict(json.loads((Path(__file__).with_name("saved") / f"{release}.json").read_bytes()))


def known_records(root: Path) -> list[Record]:
    """The workspace's own record, and each release's: the first kept none, and content/ may travel alone."""
    return [read_record(root), written_by(SECOND_RELEASE), written_by(FIRST_RELEASE)]


def is_unedited(root: Path, name: str) -> bool:
    """Whether a workspace's file is still as some `init` or `upgrade` wrote it."""
    return any(is_as_recorded(root, name, record) for record in known_records(root))


def record_of(root: Path) -> Record:
    """What `init` wrote in this workspace, whether or not it is still there."""
    return read_record(root) or written_by(FIRST_RELEASE)


def is_of_first_release(root: Path) -> bool:
    """Whether a workspace has no record, and has some file that only the first release wrote."""
    first, second = written_by(FIRST_RELEASE), written_by(SECOND_RELEASE)
    # Night Watch proves nothing: the second release's is the same once it is listed.
    its_own = (name for name in first if first[name] != second.get(name) and "night-watch" not in name)
    return not (root / RECORD).exists() and any(is_as_recorded(root, name, first) for name in its_own)


def awaits_upgrade(root: Path, starter: Mapping[str, bytes]) -> bool:
    """Whether it is the first release's, or has a file beside content/ that `init` now writes otherwise."""
    return is_of_first_release(root) or any(
        is_as_recorded(root, name, record) and record[name] != fingerprint(starter[name])
        for record in map(written_by, (FIRST_RELEASE, SECOND_RELEASE))
        for name in starter
        if not name.startswith("content/")
    )
