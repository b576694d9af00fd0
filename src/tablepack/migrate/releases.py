"""The files that each release's `init` wrote, known by their fingerprints."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tablepack.sources.init_record import Record, fingerprint, is_as_recorded, read_record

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


def awaits_upgrade(root: Path, starter: Mapping[str, bytes]) -> bool:
    """Whether a file beside content/ is as a release wrote it, and no longer as `init` does."""
    return any(
        is_as_recorded(root, name, record) and record[name] != fingerprint(starter[name])
        for record in map(written_by, (FIRST_RELEASE, SECOND_RELEASE))
        for name in starter
        if not name.startswith("content/")
    )
