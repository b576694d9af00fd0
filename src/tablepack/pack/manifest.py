"""Packs as the files of a build: folders, zips, screen-reader copies and manifest.json."""

import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.jobs.cache import sha256
from tablepack.model.config import GAME_FILE
from tablepack.pack.files import sheets_to_print
from tablepack.pack.packs import Pack
from tablepack.pack.preparation import preparation

MANIFEST_NAME = "manifest.json"


def build_files(packs: Sequence[Pack]) -> dict[str, bytes]:
    """Every file of a build, by its path in the output folder. The manifest comes last."""
    files: dict[str, bytes] = {}
    entries = []
    for pack in packs:
        folder, resolved = pack_folder(pack), pack.typeset.resolved
        if f"{folder}.zip" in files:
            message = f"two variants would both be saved as `{pack.name}`"
            position = resolved.game.position((GAME_FILE, "axes"))
            raise ContentError(Diagnostic("bad-axis", message, position, "rename one of the values or files"))
        files |= {f"{folder}/{file.slot.name}": file.pdf for file in pack.files}
        files[f"{folder}.zip"] = zipped({f"{pack.name}/{file.slot.name}": file.pdf for file in pack.files})
        accessible = []
        for piece in pack.typeset.pieces:
            if (component := piece.component).accessible:
                audience, name = component.audience, component.name
                path = f"{resolved.game.id}/screen-reader/{resolved.name}/{audience}-{name}.pdf"
                files[path] = piece.pages[0].pdf
                version = component.version if component.versions > 1 else None
                accessible.append(
                    {"path": path, "audience": audience, "component": component.id, "version": version}
                )
        entries.append(_entry(pack) | {"accessible": accessible})
    manifest = json.dumps({"format": 1, "packs": entries}, indent=1, ensure_ascii=False)
    return files | {MANIFEST_NAME: manifest.encode() + b"\n"}


def pack_folder(pack: Pack) -> str:
    return f"{pack.typeset.resolved.game.id}/{pack.name}"


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no clock or host in it. PDFs are compressed already, so they are only stored."""
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content)
    return output.getvalue()


def _entry(pack: Pack) -> dict[str, Any]:
    return {
        "game": pack.typeset.resolved.game.id,
        "variant": dict(pack.typeset.resolved.variant),
        "language": pack.typeset.renderer.look.language,
        "paper": pack.printing.paper,
        "sides": pack.printing.sides,
        "ink": pack.printing.ink,
        "versions": pack.typeset.versions,
        "sheets_to_print": sheets_to_print(pack.files),
        "preparation_minutes": preparation(pack.files).minutes,
        "zip": f"{pack_folder(pack)}.zip",
        "files": [
            {
                "path": f"{pack_folder(pack)}/{file.slot.name}",
                "audience": file.slot.audience,
                "stock": file.slot.stock,
                "reference": file.slot.is_reference,
                "version": file.slot.version,
                "sheets": file.job.sheets,
                "two_sided": file.job.is_two_sided,
                "sha256": sha256(file.pdf),
                "components": [
                    {
                        "id": e.piece.component.id,
                        "kind": e.piece.component.kind,
                        "count": e.count,
                        "pages": e.pages,
                    }
                    for e in file.job.entries
                ],
            }
            for file in pack.files
        ],
    }
