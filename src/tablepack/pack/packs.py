"""Writing packs: from each plan, the files of every kind, and a zip."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tablepack.cache.jobs import Job, JobRunner
from tablepack.diagnostics import ContentError, Diagnostic, Faults
from tablepack.model.config import GAME_FILE
from tablepack.pack.kinds import KINDS
from tablepack.pack.kinds.interface import Kind, PackFile
from tablepack.pack.plan import Plan


@dataclass(frozen=True)
class Pack(Plan):
    written: Mapping[Kind, Sequence[PackFile]]

    @property
    def all_files(self) -> list[PackFile]:
        return [file for files in self.written.values() for file in files]

    def zip(self) -> bytes:
        return zipped(self.name, (file for file in self.all_files if file.folder == self.folder))


def write_packs(plans: Sequence[Plan], runner: JobRunner, kinds: Sequence[Kind] = KINDS) -> list[Pack]:
    _refuse_twins(plans)
    faults, unwritten = Faults(), []

    def jobs() -> Iterator[Job]:
        """The workers write one pack's files while the next pack's pages are drawn."""
        for plan in plans:
            with faults.gathering():
                files = {kind: list(kind.files(plan, runner)) for kind in kinds}
                pack = Pack(
                    plan.typeset, plan.printing, plan.files, plan.codes, files, occasion=plan.occasion
                )
                _refuse_clashes(pack)
                unwritten.append(pack)
                yield from (file.job for file in pack.all_files if file.job)

    results = runner.run("Writing PDFs", jobs())
    faults.raise_any()

    def filled(files: Sequence[PackFile]) -> list[PackFile]:
        return [replace(file, content=results[file.job.key].blob) if file.job else file for file in files]

    return [replace(pack, written={kind: filled(pack.written[kind]) for kind in kinds}) for pack in unwritten]


def zipped(folder: str, files: Iterable[PackFile]) -> bytes:
    """Make a zip that unpacks as one folder. It holds nothing of the clock or the host."""
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for file in files:
            entry = zipfile.ZipInfo(f"{folder}/{file.name}")
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(
                entry, file.content, zipfile.ZIP_DEFLATED if file.deflate else zipfile.ZIP_STORED
            )
    return output.getvalue()


def _refuse_twins(plans: Sequence[Plan]) -> None:
    folders: dict[str, Plan] = {}
    for plan in plans:
        if folders.setdefault(plan.folder, plan).typeset.resolved is not plan.typeset.resolved:
            message = f"two variants would both be saved as `{plan.name}`"
            position = plan.typeset.resolved.game.position((GAME_FILE, "axes"))
            raise ContentError(Diagnostic("bad-axis", message, position, "rename one of the values or files"))


def _refuse_clashes(pack: Pack) -> None:
    paths: dict[str, PackFile] = {}
    for file in pack.all_files:
        if paths.setdefault(file.path, file) is not file:
            message = f"`{file.name}` is already the name of another file of the pack"
            position = pack.typeset.resolved.game.position((*file.component.path, "id"))
            raise ContentError(Diagnostic("bad-component", message, position, "choose another id"))
