"""Packs as the files of a build: folders, zips, screen-reader copies and manifest.json."""

import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

from tablepack.cache.jobs import JobRunner
from tablepack.cache.keys import sha256
from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.model.config import GAME_FILE
from tablepack.pack.files import sheets_to_print
from tablepack.pack.packs import Pack
from tablepack.pack.preparation import preparation
from tablepack.pack.screen import ScreenFile
from tablepack.pack.stamps import edition
from tablepack.pack.tagged import tagged_files

MANIFEST_NAME = "manifest.json"


def pack_files(packs: Sequence[Pack], runner: JobRunner) -> Iterator[tuple[dict[str, Any], dict[str, bytes]]]:
    """Each pack's entry in the manifest, and its files by their paths in the output folder."""
    refuse_clashes(packs)
    tagged_groups = tagged_files(packs, runner)
    zips = list(map(pack_zip, packs))  # while the workers write those
    for pack, zipped, tagged in zip(packs, zips, tagged_groups(), strict=True):
        folder, resolved = pack_folder(pack), pack.typeset.resolved
        files = {f"{folder}/{name}": pdf for name, pdf in pack.contents.items()}
        files[f"{folder}.zip"] = zipped
        entry: dict[str, Any] = _entry(pack) | {"accessible": [], "singles": []}
        for file in tagged:
            kind, home = ("singles", "singles") if file.card else ("accessible", "screen-reader")
            files[path := f"{resolved.game.id}/{home}/{resolved.name}/{file.name}"] = file.pdf
            version = file.component.version if file.component.versions > 1 else None
            entry[kind].append(_listed(path, file) | {"version": version})
        yield entry, files


def manifest_file(entries: Sequence[object]) -> dict[str, bytes]:
    manifest = json.dumps({"format": 1, "packs": entries}, indent=1, ensure_ascii=False)
    return {MANIFEST_NAME: manifest.encode() + b"\n"}


def refuse_clashes(packs: Sequence[Pack]) -> None:
    """No two packs, and no two files of a pack, may have one name."""
    folders: set[str] = set()
    for pack in packs:
        position = pack.typeset.resolved.game.position
        if pack_folder(pack) in folders:
            raise ContentError(
                Diagnostic(
                    "bad-axis",
                    f"two variants would both be saved as `{pack.name}`",
                    position((GAME_FILE, "axes")),
                    "rename one of the values or files",
                )
            )
        folders.add(pack_folder(pack))
        for file in pack.screen:
            if any(file.name == printed.slot.name for printed in pack.files):
                raise ContentError(
                    Diagnostic(
                        "bad-component",
                        f"`{file.name}` is already the name of a print job",
                        position((*file.component.path, "id")),
                        "choose another id",
                    )
                )


def pack_folder(pack: Pack) -> str:
    return f"{pack.typeset.resolved.game.id}/{pack.name}"


def pack_zip(pack: Pack, smallest: bool = False) -> bytes:
    """With no clock or host in it. Deflating is slow, and saves little but on cards, whose art repeats."""
    cards = [file.slot.name for file in pack.files if file.slot.stock == "card"]
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, content in pack.contents.items():
            entry = zipfile.ZipInfo(f"{pack.name}/{name}")
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            method = zipfile.ZIP_DEFLATED if smallest or name in cards else zipfile.ZIP_STORED
            archive.writestr(entry, content, method)
    return output.getvalue()


def _listed(path: str, file: ScreenFile) -> dict[str, Any]:
    return {"path": path, "audience": file.component.audience, "component": file.component.id}


def _entry(pack: Pack) -> dict[str, Any]:
    return {
        "game": pack.typeset.resolved.game.id,
        "variant": dict(pack.typeset.resolved.variant),
        "language": pack.typeset.renderer.look.language.code,
        "paper": pack.printing.paper,
        "sides": pack.printing.sides,
        "ink": pack.printing.ink,
        "versions": pack.typeset.versions,
        "sheets_to_print": sheets_to_print(pack.files),
        "preparation_minutes": preparation(pack.files).minutes,
        "zip": f"{pack_folder(pack)}.zip",
        "edition": edition(pack.typeset),
        "screen": [_listed(f"{pack_folder(pack)}/{file.name}", file) for file in pack.screen],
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
