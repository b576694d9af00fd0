"""manifest.json, which describes a build to other programs."""

import json
from collections.abc import Sequence

from tablepack.pack.files import sheets_to_print
from tablepack.pack.packs import Pack
from tablepack.pack.preparation import preparation

MANIFEST_NAME = "manifest.json"


def manifest_file(entries: Sequence[object]) -> dict[str, bytes]:
    manifest = json.dumps({"format": 1, "packs": entries}, indent=1, ensure_ascii=False)
    return {MANIFEST_NAME: manifest.encode() + b"\n"}


def manifest_entry(pack: Pack) -> dict[str, object]:
    entry: dict[str, object] = {
        "game": pack.typeset.resolved.game.id,
        "variant": dict(pack.typeset.resolved.variant),
        "language": pack.typeset.renderer.look.language.code,
        "paper": pack.printing.paper,
        "sides": pack.printing.sides,
        "ink": pack.printing.ink,
        "versions": pack.typeset.versions,
        "sheets_to_print": sheets_to_print(pack.files),
        "preparation_minutes": preparation(pack.files).minutes,
        "zip": f"{pack.folder}.zip",
        "edition": pack.codes.pack,
    }
    for kind, files in pack.written.items():
        entry |= kind.listed(pack, files)
    return entry
